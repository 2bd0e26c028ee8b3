function [beta, residual, J, covariance, mse] = nlinfit(X, y, model, start, options)
%NLINFIT  The coefficients near START with which MODEL(beta, X) fits Y best; the residuals, their Jacobian, the
%   covariance of the coefficients, and the mean squared error.
if nargin < 5
    options = [];
end
model = fcnchk(model);
[beta, r, J] = least_squares_search(@(b) reshape(model(b, X), [], 1) - y(:), start, [], [], options);
residual = reshape(-r, size(y));
mse = sumsq(r, 1) / (numel(r) - numel(beta));
if nargout > 3
    covariance = mse * inv(J' * J);
end
end
