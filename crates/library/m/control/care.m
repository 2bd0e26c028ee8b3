function [X, poles, K] = care(A, B, Q, varargin)
%CARE  CARE(A, B, Q, R, S) is the stabilising solution of the continuous Riccati equation, the closed loop's poles, and
%   the gain. It iterates on the sign of the Hamiltonian matrix.
[F, G, H, R, S] = riccati_terms(A, B, Q, varargin{:});
n = size(A, 1);
Z = [F, -G; -H, -F'];
for iteration = 1:100
    inverse = inv(Z);
    scale = root(norm(inverse, 'fro') / norm(Z, 'fro'));
    [Z, previous] = deal((scale * Z + inverse / scale) / 2, Z);
    if ~(norm(Z - previous, 1) > 1e-13 * norm(Z, 1))
        break;
    end
end
Z = Z + eye(2 * n);
X = -Z(:, n + 1:end) \ Z(:, 1:n);
X = (X + X') / 2;
K = R \ (B' * X + S');
poles = stable_poles(A - B * K, @real);
end
