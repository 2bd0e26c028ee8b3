function [R, P, low, high] = corrcoef(x, varargin)
%CORRCOEF  The correlation coefficients of the columns of X, or with CORRCOEF(X, Y) the matrix for two samples.
%   [R, P, RL, RU] adds p-values and bounds at the level 'Alpha' (0.05). 'Rows' is as for corr.
varargin = spelled_out({'alpha', 'rows', 'all', 'complete', 'pairwise'}, varargin{:});
given = leading_values(varargin{:});
X = observations(x, given{:});
[R, n] = correlations(X, X, @pearson, option_value('rows', 'all', varargin{:}));
R = where(eye(size(R)), sign(real(R)), R);
if nargout > 1
    P = where(eye(size(R)), R, 2 * tcdf(-abs(correlation_statistic(R, n)), n - 2));
end
if nargout > 2
    reach = tanh(-norminv(option_value('alpha', 0.05, varargin{:}) / 2) ./ root(n - 3));
    low = (R - reach) ./ (1 - R .* reach);
    high = (R + reach) ./ (1 + R .* reach);
end
end
