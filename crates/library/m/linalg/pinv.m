function X = pinv(A, tolerance)
%PINV  The pseudoinverse. Singular values up to TOLERANCE count as zero.
[U, s, V] = svd(A, 'econ', 'vector');
if nargin < 2
    tolerance = rank_tolerance(A, s);
end
r = nnz(s > tolerance);
X = reshape((V(:, 1:r) ./ s(1:r, 1).') * U(:, 1:r)', size(A, 2), size(A, 1));
end
