function [distance, ix, iy] = dtw(x, y)
%DTW  The least total Euclidean distance between two vectors, or the columns of two matrices, when either may be
%   stretched; and the samples of each along the way.
%#preallocated
[X, Y] = deal(choose(isvector(x), x(:).', x), choose(isvector(y), y(:).', y));
D = Inf(size(X, 2) + 1, size(Y, 2) + 1);
D(1) = 0;
for j = 1:size(Y, 2)
    for i = 1:size(X, 2)
        D(i + 1, j + 1) = norm(X(:, i) - Y(:, j)) + min(D(i, j), min(D(i + 1, j), D(i, j + 1)));
    end
end
distance = D(end);
path = [size(X, 2); size(Y, 2)];
while any(path(:, end) > 1)
    [i, j] = deal(path(1, end), path(2, end));
    [~, way] = min([D(i, j), D(i, j + 1), D(i + 1, j)]);
    path(:, end + 1) = [i - (way ~= 3); j - (way ~= 2)];
end
[ix, iy] = deal(flipud(path(1, :).'), flipud(path(2, :).'));
end
