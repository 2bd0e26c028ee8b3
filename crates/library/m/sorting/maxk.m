function [y, at] = maxk(x, k, dim)
%MAXK  The K largest elements along DIM, largest first, and their positions.
if nargin < 3
    dim = __dim__(x);
end
[y, at] = sort(x, dim, 'descend', 'MissingPlacement', 'last');
kept = 1:min(k, size(x, dim));
y = take(y, kept, dim);
at = take(at, kept, dim);
end
