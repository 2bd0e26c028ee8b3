function n = length(x)
%LENGTH  The largest extent of X, or 0 if X is empty.
%#keeps-strings
if surely(isvector(x))
    n = numel(x);
    return;
end
n = size(x, 1);
for k = coder.unroll(2:__rank__(x))
    n = max(n, size(x, k));
end
if isempty(x)
    n = 0;
end
end
