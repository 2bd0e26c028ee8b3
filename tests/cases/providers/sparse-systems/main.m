% Sparse backslash by each of its methods, and the orderings.
P = gallery('poisson', 18); n = size(P, 1); x = sin(1:n)' * [1 2]; N = P + sparse(1:n - 1, 2:n, 0.5, n, n); T = gallery('tridiag', n, 3, 1, 2); J = speye(n);
expect(P \ (P * x), x); expect(P \ (P * x(:, 1)), x(:, 1)); expect(N \ (N * x), x); expect((P - 3 * J) \ (P * x - 3 * x), x, 1e-8); expect(T(1:20, 1:20) \ (T(1:20, 1:20) * x(1:20, :)), x(1:20, :))
expect(J(end:-1:1, :) \ x, flipud(x)); C = P + 0.1i * (N - N'); expect(C \ (C * x), x); C = N + 1i * J; expect(C \ (C * x * 1i), x * 1i); expect(P \ (P * x * 1i), x * 1i)
W = N(1:60, 1:40); expect(W \ x(1:60, :), full(W) \ x(1:60, :)); expect(W' * (W' \ x(1:40, :)), x(1:40, :))
warning('off', 'all'); N(:, 7) = 0; y = N \ x; [~, identifier] = lastwarn; expect(identifier, 'MATLAB:singularMatrix')
show(sparse([2 1 0; 1 0 3; 0 4 1]) \ [3; 4; 5], sparse([1 0; 1 1; 0 2]) \ [1; 2; 3])
p = amd(P); q = colamd(N); expect([sort(p); sort(q); sort(symamd(P))], repmat(1:n, 3, 1))
A = speye(30) * 40; A(1, :) = 1; A(:, 1) = 1; p = amd(A); expect(nnz(chol(A(p, p))), 59)
