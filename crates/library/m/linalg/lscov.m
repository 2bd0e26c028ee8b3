function [x, deviations, mse, S] = lscov(A, b, V, ~)
%LSCOV  The least-squares solution of A * X = B, with a vector of weights V or with the covariance V of the errors.
%   [X, STDX, MSE, S] also gives the standard errors of X, the mean squared error, and the covariance of X.
if nargin > 2 && ~isempty(V)
    if isvector(V)
        [A, b] = deal(sqrt(V(:)) .* A, sqrt(V(:)) .* b);
    else
        L = chol(V, 'lower');
        [A, b] = deal(L \ A, L \ b);
    end
end
x = A \ b;
if nargout < 2
    return;
end
[~, R, order] = qr(A, 0);
pivots = abs(diagonal(R));
r = nnz(pivots > rank_tolerance(A, pivots));
mse = sum(abs_squared(b - A * x), 1) / max(size(A, 1) - r, 1) * (size(A, 1) > r);
W = zeros(size(A, 2), r, class(R));
W(order(1:r), :) = R(1:r, 1:r) \ eye(r);
deviations = sqrt(sum(abs_squared(W), 2) * mse);
if nargout > 3
    S = W * W' * mse(1);
end
end
