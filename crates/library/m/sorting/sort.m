function [y, order] = sort(x, varargin)
%SORT  Sorts numbers, characters or a cell of text. Equal elements keep their order, and NaN counts as largest.
%   [Y, ORDER] = SORT(X, DIM, 'descend'). Also takes 'ComparisonMethod' ('real', 'abs') and 'MissingPlacement'.
[dim, options] = leading_dimension(x, varargin{:});
[direction, method, placement] = sort_options(options{:});
descending = is_descending(direction);
if ~strcmp(method, 'auto') || ~strcmp(placement, 'auto')
    [y, order] = __lanes__(@(v) sort_by_keys(v, descending, method, placement), x, dim);
elseif iscell(x)
    [y, order] = sort_column(x(:), descending);
    y = reshape(y, size(x));
    order = reshape(order, size(x));
elseif sorts_on_device(x, dim)
    [y, order] = device_sort(x, dim, descending);
elseif nargout < 2
    y = __lanes__(@(v) sort_column(v, descending), x, dim);
else
    [y, order] = __lanes__(@(v) sort_column(v, descending), x, dim);
end
end
