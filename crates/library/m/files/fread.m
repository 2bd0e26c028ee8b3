function [data, count] = fread(fid, varargin)
%FREAD  Reads binary data: FREAD(FID, SIZE, PRECISION, SKIP, ORDER). The result is double, unless PRECISION
%   is such as '*uint8' or 'int16=>single'.
if nargin > 1 && ischar(varargin{1})
    [data, count] = read(fid, Inf, varargin{:});
elseif nargin > 2
    [data, count] = read(fid, varargin{:});
elseif nargin > 1
    [data, count] = read(fid, varargin{1}, 'uint8');
else
    [data, count] = read(fid, Inf, 'uint8');
end
end

function [data, count] = read(fid, shape, precision, varargin)
like = __cast__(0, result_class(precision));
[data, count] = __service__('fread', 'write', {'like', 'double'}, like, fid, shape, precision, varargin{:});
end

function name = result_class(precision)
name = 'double';
if precision(1) == '*'
    name = precision(2:end);
elseif __isconstant__(precision)
    for k = coder.unroll(1:numel(precision))
        if precision(k) == '>'
            name = precision(k + 1:end);
        end
    end
elseif any(precision == '>')
    name = precision(find(precision == '>', 1) + 1:end);
end
switch name
    case {'uchar', 'unsigned char'}, name = 'uint8';
    case {'schar', 'signed char'}, name = 'int8';
    case 'short', name = 'int16';
    case 'ushort', name = 'uint16';
    case {'int', 'long'}, name = 'int32';
    case {'uint', 'ulong'}, name = 'uint32';
    case {'float', 'float32', 'real*4'}, name = 'single';
    case {'float64', 'real*8'}, name = 'double';
end
end
