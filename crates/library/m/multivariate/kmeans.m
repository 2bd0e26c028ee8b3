function [index, centres, sums, D] = kmeans(X, k, varargin)
%KMEANS  Splits the rows of X into K clusters: each row's cluster, the centres, the sum of the distances in each, and
%   each row's distance to each. Takes 'Distance' ('sqeuclidean', 'cityblock', 'cosine', 'correlation', 'hamming'),
%   'Start' ('plus', 'sample', 'uniform' or centres), 'Replicates' and 'MaxIter'. An empty cluster takes the worst row.
varargin = spelled_out({'distance', 'start', 'replicates', 'maxiter', 'emptyaction', 'display', 'options', ...
    'onlinephase', 'sqeuclidean', 'cityblock', 'cosine', 'correlation', 'hamming', 'plus', 'sample', 'uniform', ...
    'cluster', 'singleton', 'drop', 'error', 'on', 'off', 'final', 'iter'}, varargin{:});
metric = option_value('distance', 'sqeuclidean', varargin{:});
start = option_value('start', 'plus', varargin{:});
X = as_float(choose(isrow(X), X(:), as_matrix(X)));
if has_option(metric, 'cosine', 'correlation')
    X = unit_rows(X, metric);
end
k = argument(1, size(start, 1), k);
if k(1) > size(X, 1) || anynan(X)
    __fault__('fauve:kmeans:rows', 'There must be at least K rows, and no NaN.');
end
[index, centres, sums, D] = deal([]);
for replicate = 1:option_value('replicates', size(start, 3), varargin{:})
    C = first_centres(X, k(1), start, replicate, metric);
    [labels, C, distances] = settled(X, C, metric, option_value('maxiter', 100, varargin{:}));
    within = sum(distances .* (labels == 1:k(1)), 1).';
    if replicate == 1 || sum(within) < sum(sums(:))
        [index, centres, sums, D] = deal(labels, C, within, distances);
    end
end
end

function C = first_centres(X, k, start, replicate, metric)
if ~ischar(start)
    C = __cast__(start(:, :, replicate), class(X));
elseif is_option(start, 'uniform')
    C = min(X, [], 1) + range(X, 1) .* rand(k, size(X, 2));
elseif has_option(start, 'sample', 'cluster')
    C = X(randperm(size(X, 1), k), :);
else
    % Each further centre is drawn in proportion to its distance from those before it.
    C = X(randi(size(X, 1)), :);
    nearest = Inf;
    for j = 2:k
        nearest = min(nearest, row_distances(X, C(end, :), X, metric));
        C = [C; X(weighted_choices(nearest + realmin, 1), :)];
    end
end
end

function [labels, C, D] = settled(X, C, metric, limit)
%#preallocated
labels = zeros(size(X, 1), 1);
for iteration = 0:limit
    D = row_distances(X, C, X, metric);
    [nearest, next] = min(D, [], 2);
    if isequal(next, labels) || iteration == limit
        break;
    end
    labels = next;
    for j = find(bin_counts(labels, size(C, 1)) == 0).'
        counts = bin_counts(labels, size(C, 1));
        [~, worst] = max(where(counts(labels) > 1, nearest, -Inf), [], 1);
        labels(worst) = j;
    end
    for j = 1:size(C, 1)
        if has_option(metric, 'cityblock', 'hamming')
            C(j, :) = median(X(labels == j, :), 1);
        else
            C(j, :) = mean(X(labels == j, :), 1);
        end
    end
end
end
