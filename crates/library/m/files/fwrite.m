function count = fwrite(fid, data, precision, varargin)
%FWRITE  Writes binary data: FWRITE(FID, DATA, PRECISION, SKIP, ORDER). The default precision is 'uint8'.
if nargin < 3
    precision = 'uint8';
end
count = __service__('fwrite', 'write', {'double'}, fid, data, precision, varargin{:});
end
