function [m, v, n] = sample_moments(x)
%SAMPLE_MOMENTS  The mean, variance and count of a vector or each column, without NaN.
X = choose(isrow(x), x(:), as_matrix(x));
[v, m] = var(X, 0, 1, 'omitnan');
n = sum(~isnan(X), 1);
end
