function [y, order] = sortrows(x, varargin)
%SORTROWS  Sorts the rows of a matrix or cell array by its first column, ties by the next, and so on.
%   SORTROWS(X, COLUMNS) goes by those columns, in descending order for a negative one. A direction may follow, or one
%   for each column, and then the options of sort.
%#keeps-strings
columns = 1:size(x, 2);
has_columns = nargin > 1 && isnumeric(varargin{1});
if has_columns
    columns = varargin{1};
end
[direction, method, placement] = sort_options(varargin{1 + has_columns:end});
order = (1:size(x, 1))';
% Stable sorts, from the least significant column on.
for k = numel(columns):-1:1
    if mod(nargin - has_columns, 2) == 1
        descending = columns(k) < 0;
    else
        descending = is_descending(item_for(direction, k, numel(columns)));
    end
    step = key_order(x(order, abs(columns(k))), descending, method, placement);
    order = order(step);
end
y = x(order, :);
end

function order = key_order(keys, descending, method, placement)
if isstring(keys)
    keys = cellstr(keys);
end
if iscell(keys) && ~iscellstr(keys)
    [~, order] = sort_column(cellfun(@double, keys), descending);
elseif is_primitive(keys) && strcmp(method, 'auto') && strcmp(placement, 'auto') && sorts_on_device(keys, 1)
    [~, order] = device_sort(keys, 1, descending);
elseif iscell(keys) || (strcmp(method, 'auto') && strcmp(placement, 'auto'))
    [~, order] = sort_column(keys, descending);
else
    [~, order] = sort_by_keys(keys, descending, method, placement);
end
end
