function d = pdist(X, varargin)
%PDIST  A row of the distances between the rows of X: the first to each later one, then the second, and so on.
%   The metric is 'euclidean' (the default), 'squaredeuclidean', 'seuclidean', 'mahalanobis', 'cityblock',
%   'chebychev', 'minkowski', 'hamming', 'jaccard', 'cosine', 'correlation', 'spearman' or a function.
D = row_distances(X, X, X, varargin{:});
d = reshape(D(tril(true(size(D)), -1)), 1, []);
end
