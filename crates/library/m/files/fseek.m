function status = fseek(fid, offset, origin)
%FSEEK  Moves to OFFSET bytes from 'bof', 'cof' or 'eof'. Gives 0, or -1 if that is outside the file.
if nargin < 3
    origin = 'bof';
end
status = __service__('fseek', 'write', {'double'}, fid, offset, origin);
end
