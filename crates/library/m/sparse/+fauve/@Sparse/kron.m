function K = kron(A, B)
%KRON  The sparse Kronecker product.
[ai, aj, av] = sparse_entries(sparse(A));
[bi, bj, bv] = sparse_entries(sparse(B));
[m, n] = size(B);
K = sparse_from(bi + m * (ai.' - 1), bj + n * (aj.' - 1), bv .* av.', size(A, 1) * m, size(A, 2) * n);
end
