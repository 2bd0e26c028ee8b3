function c = rcond(A)
%RCOND  An estimate of the reciprocal of the condition number in the 1-norm.
require_square(A);
A = float_matrix(A);
if is_served('factors', A)
    c = __cast__(__service__('dense_rcond', 'pure', {'double'}, A), class(A));
else
    [~, c] = inv(A);
end
end
