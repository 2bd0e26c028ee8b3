function line = fgets(fid, varargin)
%FGETS  The next line of a file with its line end, or -1 at the end of the file. FGETS(FID, N) reads at most N bytes.
[line, found] = __service__('read_line', 'write', {'char(1,:)', 'logical'}, fid, true, varargin{:});
if ~found
    line = -1;
end
end
