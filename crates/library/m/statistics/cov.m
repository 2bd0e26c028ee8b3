function C = cov(x, varargin)
%COV  The covariances of the columns of X, the variance of a vector, or with COV(X, Y) the matrix for two samples.
%   A further argument of 1 divides by N rather than N - 1. 'omitrows' or 'partialrows' skips rows with NaN.
varargin = spelled_out({'includenan', 'omitrows', 'partialrows'}, varargin{:});
given = leading_values(varargin{:});
is_population = false;
if ~isempty(given) && isscalar(given{end}) && (numel(given) > 1 || given{end} == 0 || given{end} == 1)
    is_population = given{end} == 1;
    X = observations(x, given{1:end - 1});
else
    X = observations(x, given{:});
end
if has_option('partialrows', varargin{:})
    C = pairwise(@(a, b) covariance(a, b, is_population), X, X, true);
    return;
elseif has_option('omitrows', varargin{:})
    X = X(~any(isnan(X), 2), :);
end
C = covariance(X, X, is_population);
C = (C + C') / 2;
end

function C = covariance(X, Y, is_population)
n = size(X, 1);
C = (X - sum(X, 1) / n)' * (Y - sum(Y, 1) / n) / (n - (n > 1 && ~is_population));
end
