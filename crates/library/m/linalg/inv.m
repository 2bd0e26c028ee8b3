function [Y, reciprocal] = inv(A)
%INV  The inverse of a square matrix. As in Octave, a second result is rcond(A), and stands in for the warning.
%#preallocated
require_square(A);
[is_lean, zero] = avoids_doubles(A, A);
if is_lean && nargout < 2
    Y = fauve.eliminated(A, __generate__(@(i, j) i == j, size(A, 1), size(A, 1)), zero);
    return;
end
A = float_matrix(A);
if is_served('factors', A)
    [Y, reciprocal] = __service__('dense_inverse', 'pure', {served_type('(:,:)', A), 'double'}, A);
else
    [LU, order] = lu_factor(A);
    Y = lu_solve(LU, __cast__(order == (1:size(A, 1)), class(A)));
    reciprocal = pivot_ratio(diagonal(LU));
    if reciprocal == 0
        Y(:) = Inf;
    elseif nargout > 1
        reciprocal = double(1 / (norm(A, 1) * norm(Y, 1)));
    end
end
Y = reshape(Y, size(A));
if nargout < 2
    warn_if_singular(Y, reciprocal);
end
reciprocal = __cast__(reciprocal, class(A));
end
