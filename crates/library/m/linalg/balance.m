function [S, P, B] = balance(A, ~)
%BALANCE  A matrix B = T \ A * T whose rows and columns are about as long. T is diagonal, of powers of two.
%   Gives B, [T, B], or [S, P, B] with the diagonal S of T. It only scales, so the permutation P is 1:N.
require_square(A);
[B, S] = balanced(float_matrix(A));
P = (1:size(A, 1))';
if nargout < 2
    S = B;
elseif nargout == 2
    [S, P] = deal(diag(S), B);
end
end
