% Typical inputs for matvec.
A = reshape(sin(1:256), 16, 16);
x = cos(1:16)';
b = 0.1 * ones(16, 1);
y = matvec(A, x, b);
