function r = rank(A, tolerance)
%RANK  How many singular values exceed TOLERANCE, by default what rounding could explain.
s = svd(A);
if nargin < 2
    tolerance = rank_tolerance(A, s);
end
r = nnz(s > tolerance);
end
