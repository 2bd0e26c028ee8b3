% Backslash and the dense factorisations, real, complex and single, at sizes on both sides of the blocked methods.
A = varying([4 -2 1; 3 6 -4; 2 1 8]); S = varying([4 1 2; 1 3 0; 2 0 5]); b = varying([12; -25; 32]); R = varying([1 2 3; 2 4 6; 1 1 1; 0 1 2]); E = varying([]);
show(A * S, single(A) * (S + 1i), A \ b, S \ b, triu(A) \ b, tril(A) \ b, b' / A, A(:, 1:2) \ b, (A + 1i * S) \ b, A \ (1i * b), single(A) \ b, (A > 2) \ b, E \ E, zeros(0, 2) \ E(:, []), A \ b(:, []))
show(inv(A), inv(E), det(A), det(E), det(A * 1i), det(R(1:3, :)), chol(S), chol(S, 'lower'), chol(S + 1i * (A - A') / 9), eig(S), svd(A), svd(R'), svd(E), norm(A), rank(R), cond(A), pinv(R), eig(triu(A)), sort(eig(tril(A))))
[L, U, P] = lu(A); [M, V] = lu(R); [Q, T] = qr(A); [C, p] = chol(S - 2.5 * eye(3)); show(L, U, P, M, V, Q, T, C, p, rcond(S), rcond(E), roots([1 -6 11 -6]))
expect(varying([1 2; 3 4]) \ [5; 11], [1; 2], 1e-15); expect(A(1:2, :) \ b(1:2), [11 / 15; -68 / 15; 0], 1e-12); expect(sort(eig(varying([0 -2; 2 0]))), [-2i; 2i])
warning('off', 'all');
expect(R \ [1; 2; 3; -2], [4; 0; -1]); expect(warned('MATLAB:rankDeficientMatrix'), true); expect(0 * R \ [1; 2; 3; 4], [0; 0; 0]); expect(warned('MATLAB:rankDeficientMatrix'), true)
expect(inv(R(1:3, :)), Inf(3)); expect(warned('MATLAB:singularMatrix'), true); x = R(1:3, :) \ b; expect(warned('MATLAB:singularMatrix'), true)
x = varying([1 1; 1e-20 2e-20]) \ [1; 2]; expect(warned('MATLAB:nearlySingularMatrix'), true); x = A \ b; expect(warned(''), true)
expect((A + NaN) \ b, NaN(3, 1)); expect((R + NaN) \ [b; 1], NaN(3, 1)); expect(norm(A + NaN), NaN); expect(svd(A * 1e200) / 1e200, svd(A)); expect(eig(S * 1e-200) * 1e200, eig(S))
expect(sort(eig(varying([1 1e10; 1e-10 1]))), [0; 2]); expect(isinf(sort(eig(A, diag([1 1 0])))), [false; false; true])
for n = [1, 5, 70], W = sin((1:n)' * (1:n + 3) .^ 2 + 1); expect_factors(W); expect_factors(W + 1i * cos((1:n)' .^ 2 * (1:n + 3))); expect(rank(W), n); end
X = single(A); [V, D] = eig(X); [U, W, Z] = svd(X); expect(X * V, V * D, 1e-4); expect(U * W * Z', X, 1e-4); expect(inv(X) * X, eye(3, 'single'), 1e-5)
