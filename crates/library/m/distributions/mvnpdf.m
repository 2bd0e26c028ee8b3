function y = mvnpdf(X, varargin)
%MVNPDF  The multivariate normal density at each row of X, for the means MU (0) and covariance SIGMA (the identity).
%   A row SIGMA holds variances.
mu = argument(1, 0, varargin{:});
sigma = argument(2, eye(size(X, 2)), varargin{:});
if iscolumn(X) && numel(X) == size(sigma, 2)
    [X, mu] = deal(X.', mu(:).');
end
[R, failed] = chol(choose(isrow(sigma), sigma .* eye(size(sigma, 2)), as_matrix(sigma)));
if failed
    __fault__('stats:mvnpdf:BadMatrixSigma', 'SIGMA must be symmetric and positive definite.');
end
y = exp(-sumsq((X - mu) / R, 2) / 2 - sum(reallog(diagonal(R)), 1) - size(R, 1) * log(2 * pi) / 2);
end
