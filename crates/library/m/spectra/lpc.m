function [A, variances] = lpc(x, varargin)
%LPC  A row with the linear predictor of an order for a vector or each column, and the variance of its error.
X = choose(isrow(x), x(:), as_matrix(x));
[A, variances] = deal([]);
for column = X
    [a, variance] = aryule(column, argument(1, numel(column) - 1, varargin{:}));
    [A, variances] = deal([A; a], [variances; variance]);
end
end
