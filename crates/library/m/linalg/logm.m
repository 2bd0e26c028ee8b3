function L = logm(A)
%LOGM  The principal logarithm of a square matrix, the inverse of expm.
L = matrix_function(A, @log, @of_triangle);
end

function L = of_triangle(T)
% Square roots bring T near to I, where the series of 2 * atanh((T - I) / (T + I)) converges quickly.
coder.inline('never');
values = diagonal(T);
I = eye(size(T), class(T));
scale = 2;
while norm(T - I, 1) > 0.25 && scale < 2 ^ 64
    T = triangular_root(T);
    scale = 2 * scale;
end
term = back_substitute(T + I, T - I);
square = term * term;
L = term;
for k = 3:2:19
    term = term * square;
    L = L + term / k;
end
L = scale * L;
L(1:size(L, 1) + 1:end) = log(complex(values));
end
