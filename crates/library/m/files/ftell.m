function position = ftell(fid)
%FTELL  How many bytes of a file lie before the next to be read or written.
position = __service__('ftell', 'read', {'double'}, fid);
end
