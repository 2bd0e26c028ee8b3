function [y, at] = first_sorted(x, k, direction, varargin)
%FIRST_SORTED  maxk or mink: the first K elements in a DIRECTION, with NaN last.
[dim, options] = leading_dimension(x, varargin{:});
check_names({'comparisonmethod'}, options{:});
if strcmp(direction, 'ascend') || ~isfloat(x)
    [y, at] = sort(x, dim, direction, options{:});
elseif isempty(options) && ~__iscomplex__(x)
    % An ascending sort has NaN last already.
    [y, at] = sort(-x, dim);
    y = -y;
else
    [y, at] = sort(x, dim, direction, options{:}, 'MissingPlacement', 'last');
end
kept = 1:min(double(k), size(x, dim));
y = take(y, kept, dim);
at = take(at, kept, dim);
end
