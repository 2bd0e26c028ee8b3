function [y, order] = topkrows(x, k, columns, direction)
%TOPKROWS  The first K rows in descending order, or in the DIRECTION 'ascend', by all or the given COLUMNS.
if nargin < 3
    columns = 1:size(x, 2);
end
if nargin < 4
    direction = 'descend';
end
[~, order] = sortrows(x, columns, direction);
order = order(1:min(k, end), 1);
y = x(order, :);
end
