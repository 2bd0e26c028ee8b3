function tree = linkage(X, varargin)
%LINKAGE  LINKAGE(X, METHOD, METRIC) joins the rows of X, or the items of a row from pdist, a pair at a time: each row
%   of the result has two clusters and their distance. METHOD is 'single' (the default), 'complete', 'average',
%   'weighted', 'centroid', 'median' or 'ward'.
%#preallocated
method = argument(1, 'single', varargin{:});
if isrow(X)
    D = double(squareform(X));
else
    D = double(row_distances(X, X, X, varargin{2:end}));
end
n = size(D, 1);
D(1:n + 1:end) = Inf;
[names, sizes] = deal((1:n)', ones(n, 1));
[nearest, partner] = min(D, [], 2);
tree = zeros(n - 1, 3);
for step = 1:n - 1
    [height, i] = min(nearest, [], 1);
    j = partner(i);
    tree(step, :) = [sort([names(i), names(j)]), height];
    joined = where(sizes > 0, merged(method, D(:, i), D(:, j), height, sizes(i), sizes(j), sizes), Inf);
    joined([i, j]) = Inf;
    [D(:, i), D(i, :), D(:, j), D(j, :)] = deal(joined, joined, Inf, Inf);
    [names(i), sizes(i), sizes(j), nearest(j)] = deal(n + step, sizes(i) + sizes(j), 0, Inf);
    for k = find(sizes > 0 & (partner == i | partner == j | joined < nearest)).'
        [nearest(k), partner(k)] = min(D(:, k), [], 1);
    end
end
end

function d = merged(method, a, b, between, m, n, others)
% The formulas of Lance and Williams.
switch method
    case 'single', d = min(a, b);
    case 'complete', d = max(a, b);
    case 'average', d = (m * a + n * b) / (m + n);
    case 'weighted', d = (a + b) / 2;
    case 'centroid', d = root((m * a .^ 2 + n * b .^ 2 - m * n * between ^ 2 / (m + n)) / (m + n));
    case 'median', d = root((a .^ 2 + b .^ 2) / 2 - between ^ 2 / 4);
    case 'ward', d = root(((m + others) .* a .^ 2 + (n + others) .* b .^ 2 - others * between ^ 2) ./ (m + n + others));
    otherwise, __fault__('stats:linkage:BadMethod', 'The method is not known.');
end
end
