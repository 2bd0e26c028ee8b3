function y = flip(x, dim)
%FLIP  Reverses the order of the elements along DIM, by default the first extent that is not one.
%#keeps-strings
if nargin < 2
    dim = __dim__(x);
end
subs = {};
for k = coder.unroll(1:__rank__(x))
    n = size(x, k);
    if surely(k ~= dim)
        subs{k} = ':';
    else
        subs{k} = where(k == dim, n + 1 - (1:n), 1:n);
    end
end
y = x(subs{:});
end
