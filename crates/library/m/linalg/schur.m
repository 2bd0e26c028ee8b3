function [U, T] = schur(A, form)
%SCHUR  The upper triangular T of A = U * T * U', with U unitary. A single result is T.
%   A real A gives real factors, with a 2-by-2 block for each pair of complex eigenvalues, unless FORM is 'complex'.
require_square(A);
A = float_matrix(A);
require_finite(A);
if ~isreal(A) || (nargin > 1 && is_option(form, 'complex'))
    [T, U] = triangular_form(A, true);
else
    [T, U] = hessenberg(real(A), true);
    [T, U] = with_small_blocks(T, U);
    [T, U] = with_standard_blocks(T, U);
end
T = reshape(T, size(A));
U = reshape(choose(nargout < 2, T, U), size(A));
end

function [T, U] = with_standard_blocks(T, U)
%#unchecked
% A rotation makes a block triangular if its eigenvalues are real, and else gives it an even diagonal.
coder.inline('never');
for k = 1:size(T, 1) - 1
    below = T(k + 1, k);
    if below == 0
        continue;
    end
    half = (T(k, k) - T(k + 1, k + 1)) / 2;
    discriminant = half * half + T(k, k + 1) * below;
    if discriminant >= 0
        angle = atan(below / (half + (1 - 2 * (half < 0)) * root(discriminant)));
    else
        angle = choose(half == 0, half, atan(-2 * half / (T(k, k + 1) + below)) / 2);
    end
    [c, s] = deal(cos(angle), sin(angle));
    T(k:k + 1, :) = [c, s; -s, c] * T(k:k + 1, :);
    T = rotate_columns(T, k, k + 1, c, s);
    U = rotate_columns(U, k, k + 1, c, s);
    if discriminant >= 0
        T(k + 1, k) = 0;
    else
        T(k + 1, k + 1) = T(k, k);
    end
end
end
