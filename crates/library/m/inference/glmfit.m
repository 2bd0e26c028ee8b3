function [b, deviance, stats] = glmfit(X, y, varargin)
%GLMFIT  The coefficients and deviance of a 'normal', 'binomial' or 'poisson' regression with its canonical link.
%   STATS has the standard errors se, the statistics t, their p-values, dfe and covb.
%   A binomial Y may have a column of trials. 'Constant', 'off' leaves out the constant term.
[mean_of, family, has_constant] = canonical_model(varargin{:});
X = [ones(size(X, 1), has_constant), X];
trials = double(y(:, end)) .^ (size(y, 2) > 1);
y = double(y(:, 1)) ./ trials;
b = zeros(size(X, 2), 1);
linear = choose(strcmp(family, 'poisson'), reallog(abs(y) + 0.25), 0 * y);
for iteration = 1:100
    mu = mean_of(linear);
    slope = max(choose(strcmp(family, 'normal'), 1 + 0 * mu, mu .* (1 - mu * strcmp(family, 'binomial'))), eps);
    [previous, b] = deal(b, (root(trials .* slope) .* X) \ (root(trials .* slope) .* (linear + (y - mu) ./ slope)));
    linear = X * b;
    if all(abs(b - previous) <= 1e-9 * max(abs(previous), sqrt(eps)))
        break;
    end
end
mu = mean_of(linear);
surprise = @(seen, expected) __map__(@log_power, seen ./ expected, seen);
switch family
    case 'normal', deviance = sumsq(y - mu, 1);
    case 'binomial', deviance = 2 * sum(trials .* (surprise(y, mu) + surprise(1 - y, 1 - mu)), 1);
    otherwise, deviance = 2 * sum(surprise(y, mu) - y + mu, 1);
end
if nargout > 2
    df = numel(y) - numel(b);
    C = inv(X' * (trials .* slope .* X)) * choose(strcmp(family, 'normal'), deviance / df, 1);
    t = b ./ root(diagonal(C));
    stats = struct('beta', b, 'dfe', df, 'covb', C, 'se', b ./ t, 't', t, ...
        'p', 2 * tcdf(-abs(t), choose(strcmp(family, 'normal'), df, Inf)), 'resid', y - mu);
end
end
