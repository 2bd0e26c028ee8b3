function [P, offsets, inner] = bordered(X, value, connectivity)
%BORDERED  X within a border of VALUE, as a column; the distances in it to a pixel's neighbours; where X is in it.
%   CONNECTIVITY is 4, 8, 6, 18, 26 or a mask; empty means every neighbour.
coder.inline('never');
if ndims(X) > 3
    __fault__('fauve:morphology:rank', 'More than three dimensions are not supported.');
end
depth = double(size(X, 3) > 1);
[m, n] = deal(size(X, 1) + 2, size(X, 2) + 2);
steps = (-1:1)' + m * (-1:1) + m * n * reshape(-depth:depth, 1, 1, []);
distance = abs(-1:1)' + abs(-1:1) + abs(reshape(-depth:depth, 1, 1, []));
if numel(connectivity) > 1
    is_joined = __generate__(@(i, j, k) connectivity(i, j, min(k + 1 - depth, end)) ~= 0 && ...
        (size(connectivity, 3) > 1 || k == depth + 1), 3, 3, 2 * depth + 1);
else
    count = argument(1, 26, connectivity);
    if ~any(count(1) == [4, 8, 6, 18, 26])
        __fault__('images:checkconn:badConn', 'The connectivity must be 4, 8, 6, 18, 26 or a mask.');
    end
    is_joined = distance <= 1 + (count(1) >= 8) + (count(1) == 26) & (~any(count(1) == [4, 8]) | abs(steps) <= m + 1);
end
offsets = reshape(steps(is_joined & distance > 0), 1, []);
inner = reshape((2:m - 1)' + m * (1:n - 2) + m * n * reshape(depth + (0:size(X, 3) - 1), 1, 1, []), [], 1);
P = __full__(__cast__(value, class(X)), m * n * (size(X, 3) + 2 * depth), 1);
P(inner) = X(:);
end
