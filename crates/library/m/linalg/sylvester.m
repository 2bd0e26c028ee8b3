function X = sylvester(A, B, C)
%SYLVESTER  The solution of A * X + X * B = C, by the method of Bartels and Stewart.
require_square(A);
require_square(B);
if size(C, 1) ~= size(A, 1) || size(C, 2) ~= size(B, 1)
    __fault__('MATLAB:sylvester:inputMustBeCompatibleSize', 'C must have as many rows as A and as many columns as B.');
end
require_finite(A);
require_finite(B);
zero = zero_of(as_float(A), as_float(B), as_float(C));
[S, U] = triangular_form(float_matrix(A) + zero, true);
[T, V] = triangular_form(float_matrix(B) + zero, true);
X = reshape(U * substituted(S, T, U' * float_matrix(C) * V) * V', size(C));
if isreal(A) && isreal(B) && isreal(C)
    X = real(X);
end
end

function Y = substituted(S, T, Y)
%#unchecked
coder.inline('never');
for j = 1:size(Y, 2)
    y = Y(:, j) - Y(:, 1:j - 1) * T(1:j - 1, j);
    for k = numel(y):-1:1
        y(k) = y(k) / (S(k, k) + T(j, j));
        for i = 1:k - 1
            y(i) = y(i) - S(i, k) * y(k);
        end
    end
    Y(:, j) = y;
end
end
