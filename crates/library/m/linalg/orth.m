function Q = orth(A, tolerance)
%ORTH  An orthonormal basis of the range of A. Singular values up to TOLERANCE count as zero.
[U, s] = svd(A, 'econ', 'vector');
if nargin < 2
    tolerance = rank_tolerance(A, s);
end
Q = U(:, 1:nnz(s > tolerance));
end
