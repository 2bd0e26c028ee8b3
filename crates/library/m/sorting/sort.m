function [y, order] = sort(x, varargin)
%SORT  Sorts numbers, characters or a cell of text. Equal elements keep their order, and NaN counts as largest.
%   [Y, ORDER] = SORT(X, DIM, 'descend'). Also takes 'ComparisonMethod' ('real', 'abs') and 'MissingPlacement'.
dim = __dim__(x);
if nargin > 1 && ~ischar(varargin{1})
    dim = varargin{1};
end
descending = has_option('descend', varargin{:});
if nargin > 1 && ischar(varargin{1}) && ~descending && ~has_option('ascend', varargin{1}) && nargin == 2
    __fault__('MATLAB:sort:sortDirection', 'The direction must be ''ascend'' or ''descend''.');
end
method = option_value('comparisonmethod', 'auto', varargin{:});
placement = option_value('missingplacement', 'auto', varargin{:});
if ~strcmp(method, 'auto') || ~strcmp(placement, 'auto')
    [y, order] = __lanes__(@(v) by_keys(v, descending, method, placement), x, dim);
elseif iscell(x)
    [y, order] = sort_column(x(:), descending);
    y = reshape(y, size(x));
    order = reshape(order, size(x));
elseif ~__iscomplex__(x) && __on_device__(x, 40 * __unary__('Log2', size(x, dim) + 1))
    [y, order] = device_sort(x, dim, descending);
elseif nargout < 2
    y = __lanes__(@(v) sort_column(v, descending), x, dim);
else
    [y, order] = __lanes__(@(v) sort_column(v, descending), x, dim);
end
end

function [y, order] = by_keys(v, descending, method, placement)
if strcmp(method, 'abs') || (strcmp(method, 'auto') && ~isreal(v))
    keys = [abs(v), angle(double(v))];
else
    keys = [real(v), imag(v)];
end
direction = 1 - 2 * descending;
nan_last = strcmp(placement, 'last') || (strcmp(placement, 'auto') && ~descending);
[~, order] = sortrows([isnan(v), keys], [2 * nan_last - 1, 2 * direction, 3 * direction]);
y = v(order);
end
