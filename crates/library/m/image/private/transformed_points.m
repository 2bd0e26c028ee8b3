function [x, y] = transformed_points(T, x, y)
%TRANSFORMED_POINTS  [x y 1] * T divided by its last column, for rows of points or for X and Y.
if nargin < 3
    P = [x, ones(size(x, 1), 1)] * T;
    x = P(:, 1:2) ./ P(:, 3);
else
    w = x * T(1, 3) + y * T(2, 3) + T(3, 3);
    [x, y] = deal((x * T(1, 1) + y * T(2, 1) + T(3, 1)) ./ w, (x * T(1, 2) + y * T(2, 2) + T(3, 2)) ./ w);
end
end
