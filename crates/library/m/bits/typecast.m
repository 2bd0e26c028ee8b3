function y = typecast(x, name)
%TYPECAST  The bytes of the vector X, as elements of the class NAME.
if ~isempty(x) && ~isvector(x)
    __fault__('MATLAB:typecast:firstArgMustBeVector', 'The first input of typecast must be a vector.');
end
like = __cast__(0, name);
y = __service__('typecast', 'pure', {'like'}, like, x);
n = numel(x) * element_bytes(x) / element_bytes(like);
if size(x, 1) == 1
    y = reshape(y, 1, n);
else
    y = reshape(y, n, size(x, 2));
end
end

function bytes = element_bytes(x)
switch class(x)
    case {'double', 'int64', 'uint64'}, bytes = 8;
    case {'single', 'int32', 'uint32'}, bytes = 4;
    case {'int16', 'uint16'}, bytes = 2;
    otherwise, bytes = 1;
end
end
