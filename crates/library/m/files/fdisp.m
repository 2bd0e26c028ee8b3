function fdisp(fid, x)
%FDISP  Writes to a file what disp shows.
fprintf(fid, '%s', disp(x));
end
