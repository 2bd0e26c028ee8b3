function X = mvnrnd(mu, sigma, n)
%MVNRND  A random row for each row of means MU, or N rows, normal with the covariance SIGMA. A row holds variances.
if iscolumn(mu) && numel(mu) == size(sigma, 2)
    mu = mu.';
end
if nargin < 3
    n = size(mu, 1);
end
T = cholcov(choose(isrow(sigma), sigma .* eye(size(sigma, 2)), as_matrix(sigma)));
if size(T, 2) ~= size(mu, 2)
    __fault__('stats:mvnrnd:BadCovariance2DSymPos', 'SIGMA must be positive semidefinite, with a row for each mean.');
end
X = mu + randn(n, size(T, 1)) * T;
end
