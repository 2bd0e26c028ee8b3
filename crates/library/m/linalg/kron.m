function K = kron(A, B)
%KRON  The Kronecker product: each element of A times all of B.
[m, n] = size(A);
[p, q] = size(B);
K = reshape(reshape(B, p, 1, q, 1) .* reshape(A, 1, m, 1, n), m * p, n * q);
end
