function D = row_distances(X, Y, sample, varargin)
%ROW_DISTANCES  The distance from each row of X to each of Y, by the metric and parameter that pdist takes.
%   Default scales come from the rows of SAMPLE.
metric = argument(1, 'euclidean', varargin{:});
[X, Y] = deal(as_float(X), as_float(Y));
if size(X, 2) ~= size(Y, 2)
    __fault__('stats:pdist2:SizeMismatch', 'X and Y must have the same number of columns.');
elseif ~ischar(metric)
    D = zeros(size(X, 1), size(Y, 1));
    for i = 1:size(X, 1)
        D(i, :) = metric(X(i, :), Y);
    end
elseif has_option(metric, 'euclidean', 'euclid')
    D = root(folded(@(d, a, b) d + (a - b) ^ 2, X, Y));
elseif has_option(metric, 'squaredeuclidean', 'sqeuclidean')
    D = folded(@(d, a, b) d + (a - b) ^ 2, X, Y);
elseif has_option(metric, 'seuclidean', 'mahalanobis')
    if is_option(metric, 'seuclidean')
        R = argument(2, std(sample, 0, 1), varargin{:}) .* eye(size(X, 2));
    else
        R = chol(argument(2, cov(sample), varargin{:}));
    end
    D = root(folded(@(d, a, b) d + (a - b) ^ 2, X / R, Y / R));
elseif is_option(metric, 'cityblock')
    D = folded(@(d, a, b) d + abs(a - b), X, Y);
elseif is_option(metric, 'chebychev')
    D = folded(@(d, a, b) max(d, abs(a - b)), X, Y);
elseif is_option(metric, 'minkowski')
    p = argument(2, 2, varargin{:});
    D = abs(folded(@(d, a, b) d + abs(a - b) ^ p, X, Y)) .^ (1 / p);
elseif is_option(metric, 'hamming')
    D = folded(@(d, a, b) d + (a ~= b), X, Y) / size(X, 2);
elseif is_option(metric, 'jaccard')
    D = folded(@(d, a, b) d + (a ~= b), X, Y) ./ folded(@(d, a, b) d + (a ~= 0 || b ~= 0), X, Y);
elseif has_option(metric, 'cosine', 'correlation', 'spearman')
    D = 1 - clip(unit_rows(X, metric) * unit_rows(Y, metric).', -1, 1);
else
    __fault__('stats:pdist:UnrecognizedDistance', 'The metric is not known.');
end
end

function D = folded(step, X, Y)
[P, Q] = deal(X.', Y.');
D = __generate__(@(i, j) fold(step, P, Q, i, j), size(P, 2), size(Q, 2));
end

function d = fold(step, P, Q, i, j)
%#unchecked
d = zero_of(P, Q);
for k = 1:size(P, 1)
    d = step(d, P(k, i), Q(k, j));
end
end
