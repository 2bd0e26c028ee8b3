function [coefficients, scores, variances, t_squared, explained, centre] = pca(X, varargin)
%PCA  The principal components of the rows of X, a column each; each row's scores; their variances; Hotelling's
%   statistic; the percentages explained; and the mean. Takes 'NumComponents', 'Centered' and 'Economy'.
check_names({'numcomponents', 'centered', 'economy', 'algorithm'}, varargin{:});
is_centred = option_value('centered', true, varargin{:});
complete = X(~any(isnan(X), 2), :);
centre = mean(complete, 1) * is_centred;
freedom = size(complete, 1) - is_centred;
count = min(freedom, size(X, 2));
if option_value('economy', true, varargin{:})
    [~, S, V] = svd(complete - centre, 'econ');
else
    [~, S, V] = svd([complete - centre; zeros(size(X, 2))], 'econ');
    count = size(X, 2);
end
variances = take(diagonal(S), 1:count, 1) .^ 2 / freedom;
coefficients = with_positive_peaks(V(:, 1:count));
scores = (X - centre) * coefficients;
used = variances > max(variances) * (eps_at_one(S) * length(X)) ^ 2;
t_squared = sum(scores(:, used) .^ 2 ./ variances(used, 1).', 2);
explained = 100 * variances / sum(variances, 1);
kept = 1:min(option_value('numcomponents', Inf, varargin{:}), count);
[coefficients, scores] = deal(coefficients(:, kept), scores(:, kept));
end
