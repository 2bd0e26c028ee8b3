function [X, poles, K] = dare(A, B, Q, varargin)
%DARE  As care, for the discrete Riccati equation. Each iteration doubles the horizon.
[F, G, X, R, S] = riccati_terms(A, B, Q, varargin{:});
for iteration = 1:100
    W = inv(eye(size(A)) + G * X);
    change = F' * X * W * F;
    [F, G, X] = deal(F * W * F, G + F * W * G * F', X + (change + change') / 2);
    if ~(norm(change, 1) > eps * norm(X, 1))
        break;
    end
end
K = (R + B' * X * B) \ (B' * X * A + S');
poles = stable_poles(A - B * K, @(p) abs(p) - 1);
end
