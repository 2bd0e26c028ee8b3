function X = unit_rows(X, metric)
%UNIT_ROWS  Rows of length 1, whose products are the 'cosine', 'correlation' or 'spearman' similarities of those of X.
if is_option(metric, 'spearman')
    X = __lanes__(@average_ranks, X, 2);
end
if ~is_option(metric, 'cosine')
    X = X - mean(X, 2);
end
X = X ./ root(sumsq(X, 2));
end
