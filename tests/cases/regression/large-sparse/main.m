% The full matrix would take 80 GB.
n = 100000;
d = (1:n)';
A = spdiags([-ones(n, 1), 2 * d, -ones(n, 1)], -1:1, n, n);
fprintf('%d', issquare(A), isdiag(A), istriu(triu(A)), istril(A), issymmetric(A), ishermitian(A), size_equal(A, A));
fprintf('\n');
