function [y, order] = sortrows(x, varargin)
%SORTROWS  Sorts the rows of a matrix or cell array by its first column, ties by the next, and so on.
%   SORTROWS(X, COLUMNS) goes by those columns, in descending order for a negative one. Also takes 'descend'.
%#keeps-strings
columns = 1:size(x, 2);
if nargin > 1 && isnumeric(varargin{1})
    columns = varargin{1};
end
order = (1:size(x, 1))';
% Stable sorts, from the least significant column on.
for k = numel(columns):-1:1
    descending = columns(k) < 0 || has_option('descend', varargin{:});
    if nargin > 1 && iscell(varargin{end})
        descending = strcmp(varargin{end}{min(k, end)}, 'descend');
    end
    step = key_order(x(order, abs(columns(k))), descending);
    order = order(step);
end
y = x(order, :);
end

function order = key_order(keys, descending)
if isstring(keys)
    keys = cellstr(keys);
end
if iscell(keys) && ~iscellstr(keys)
    [~, order] = sort_column(cellfun(@double, keys), descending);
else
    [~, order] = sort_column(keys, descending);
end
end
