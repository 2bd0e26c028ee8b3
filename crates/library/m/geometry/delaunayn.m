function T = delaunayn(P, ~)
%DELAUNAYN  The Delaunay simplices of the rows of P, in any dimension, each a row of point numbers.
%   They are the lower facets of the hull of the points lifted onto a paraboloid.
coder.inline('never');
P = double(P) - mean(double(P), 1);
P = P / max(abs(P(:)));
% A point high above closes the hull when all others are on one sphere.
[T, normals] = hull_facets([P, sumsq(P, 2); zeros(1, size(P, 2)), 4 * size(P, 2)]);
T = T(normals(:, end) < 0 & all(T <= size(P, 1), 2), :);
volumes = collect(@(k) abs(det(P(T(k, 2:end), :) - P(T(k, 1), :))), size(T, 1));
T = T(volumes > 1e-13, :);
end
