function X = matrix_function(A, of_scalars, of_triangle)
%MATRIX_FUNCTION  A function of A whose branch cut is the negative real axis, from its forms for eigenvalues and for
%   a triangular matrix.
require_square(A);
A = float_matrix(A);
require_finite(A);
if __provided__('factors') && ishermitian(A)
    [Q, d] = hermitian_eigen(A, true);
    values = d + 0i;
    X = (Q .* of_scalars(complex(d)).') * Q';
    if all(d >= 0)
        X = (X + X') / 2;
    end
else
    [T, Q, values] = triangular_form(A, true);
    T(1:size(T, 1) + 1:end) = values;
    X = Q * of_triangle(T) * Q';
end
X = reshape(X, size(A));
if isreal(A) && ~any(imag(values) == 0 & real(values) < 0)
    X = real(X);
end
end
