function [v, order] = sort_column(v, descending)
%SORT_COLUMN  The stable sort of a column, in either direction.
%#unchecked
if iscell(v)
    v = checked_texts(v);
end
if is_served('services', v) && ~iscell(v) && ~__iscomplex__(v) && ~isa(v, 'int64') && ~isa(v, 'uint64')
    order = reshape(__service__('sort_order', 'pure', {'double(:,1)'}, double(v), descending), size(v));
    v = v(order);
    return;
end
if descending
    v = flipud(v);
end
if nargout < 2
    v = sort_ascending(v);
else
    [v, order] = sort_ascending(v);
end
if descending
    v = flipud(v);
    if nargout > 1
        order = numel(v) + 1 - flipud(order);
    end
end
end

function [v, order] = sort_ascending(v)
% Complex storage may hold real numbers, and those sort by value rather than by magnitude.
if __iscomplex__(v) && isreal(v)
    [~, order] = merge_sort(real(v));
    v = v(order);
elseif nargout < 2 && isnumeric(v) && ~__iscomplex__(v) && surely(numel(v) <= 9)
    v = exchange_sort(v);
elseif nargout < 2
    v = merge_sort(v);
else
    [v, order] = merge_sort(v);
end
end
