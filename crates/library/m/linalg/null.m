function Z = null(A, tolerance)
%NULL  An orthonormal basis of the vectors that A maps to zero. Singular values up to TOLERANCE count as zero.
%   NULL(A, 'rational') gives the basis that rref leads to.
if nargin > 1 && ischar(tolerance)
    [R, pivots] = rref(A);
    is_free = true(1, size(A, 2));
    is_free(pivots) = false;
    Z = zeros(size(A, 2), nnz(is_free), class(R));
    Z(is_free, :) = eye(nnz(is_free));
    Z(pivots, :) = 0 - R(1:numel(pivots), is_free);
    return;
end
[~, s, V] = svd(A, 0, 'vector');
if nargin < 2
    tolerance = rank_tolerance(A, s);
end
Z = V(:, nnz(s > tolerance) + 1:end);
end
