function line = fgetl(fid)
%FGETL  The next line of a file without its line end, or -1 at the end of the file.
[line, found] = __service__('read_line', 'write', {'char(1,:)', 'logical'}, fid, false);
if ~found
    line = -1;
end
end
