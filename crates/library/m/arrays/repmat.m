function y = repmat(x, varargin)
%REPMAT  Copies of X side by side: N by N, or as many along each dimension as [M N ...] or M, N, ... say.
%#keeps-strings
if surely(isscalar(x)) && ~isobject(x) && ~isstring(x)
    y = __full__(x, varargin{:});
    return;
end
copies = __full__(false, varargin{:});
subs = {};
for k = coder.unroll(1:max(__rank__(x), __rank__(copies)))
    n = size(x, k);
    count = size(copies, k);
    if surely(count == 1)
        subs{k} = ':';
    elseif surely(n == 1)
        subs{k} = ones(1, count);
    else
        subs{k} = mod(0:n * count - 1, n) + 1;
    end
end
y = x(subs{:});
end
