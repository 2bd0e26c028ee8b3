function [y, at] = mink(x, k, dim)
%MINK  The K smallest elements along DIM, smallest first, and their positions.
if nargin < 3
    dim = __dim__(x);
end
[y, at] = sort(x, dim);
kept = 1:min(k, size(x, dim));
y = take(y, kept, dim);
at = take(at, kept, dim);
end
