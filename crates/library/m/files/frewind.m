function frewind(fid)
%FREWIND  Moves to the start of a file.
fseek(fid, 0, 'bof');
end
