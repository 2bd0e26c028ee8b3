function expect_factors(W)
% Checks each factorisation by its residual, on matrices made from the N-by-(N + 3) matrix W.
n = size(W, 1); A = W(:, 1:n) + 2 * eye(n); H = A' * A + eye(n); H = (H + H') / 2; I = eye(n); B = W(:, end - 1:end);
agree = @(X, Y) expect(norm(X - Y, 1) / max(norm(Y, 1), 1), 0, 1e-9);
agree(A * (A \ B), B); agree(H * (H \ B), B); agree((A + A') * ((A + A') \ B), B); agree(tril(H) * (tril(H) \ B), B); agree(A * inv(A), I)
x = W \ B; agree(W * x, B); expect(nnz(any(x, 2)), n); x = W' \ W(1, :)'; agree(W' * x, W(1, :)')
[L, U, P] = lu(W); agree(L * U, P * W); [L, U] = lu(W'); agree(L * U, W'); R = chol(H); agree(R' * R, H); agree(chol(H, 'lower'), R'); agree(det(H / 50) / prod(diag(R) .^ 2 / 50), 1)
[Q, R] = qr(W'); agree(Q * R, W'); agree(Q' * Q, eye(n + 3)); [Q, R, p] = qr(W, 0); agree(Q * R, W(:, p)); agree(triu(R), R)
[V, D] = eig(H); agree(H * V, V * D); agree(V' * V, I); expect(issorted(diag(D)), true); [V, D, Y] = eig(A); agree(A * V, V * D); agree(Y' * A, D * Y'); agree(vecnorm(V, 2, 1), ones(1, n))
[V, D] = eig(A + A', H); agree((A + A') * V, H * V * D); agree(V' * H * V, I); [V, D] = eig(H, A); agree(H * V, A * V * D)
[U, S, V] = svd(W); agree(U * S * V', W); agree(V' * V, eye(n + 3)); [U, S, V] = svd(W', 'econ'); agree(U * S * V', W'); agree(svd(W), diag(S))
expect(log(rcond(A) * cond(A, 1)), 0, 1.5)
end
