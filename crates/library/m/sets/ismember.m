function [tf, at] = ismember(a, set, varargin)
%ISMEMBER  Which elements of A are in SET, and where they first occur in it. 'rows' compares rows.
%#keeps-strings
varargin = spelled_out({'rows'}, varargin{:});
if has_option('rows', varargin{:})
    [~, first, group] = unique([set; a], 'rows');
    at = first(group(size(set, 1) + 1:end, 1));
    at = at .* (at <= size(set, 1));
else
    items = set_items(a, set, false);
    pool = set_items(set, a, false);
    if numel(items) <= 4
        at = by_scanning(items, pool);
    elseif is_primitive(items) && ~__iscomplex__(items) && ~__iscomplex__(pool) && __on_device__(items, 40)
        [pool, order] = sort(pool(:), 1);
        at = __generate__(@(k, ~) place_in(pool, order, items(k)), numel(items), 1);
    else
        at = by_bisection(items, pool);
    end
    if ~(ischar(a) && iscell(items))
        at = reshape(at, size(a));
    end
end
tf = at > 0;
end

function at = by_scanning(items, pool)
%#unchecked
at = zeros(numel(items), 1);
for k = 1:numel(items)
    for candidate = 1:numel(pool)
        if same_item(items(k), pool(candidate))
            at(k) = candidate;
            break;
        end
    end
end
end

function at = by_bisection(items, pool)
%#unchecked
coder.inline('never');
[pool, order] = merge_sort(pool);
at = zeros(numel(items), 1);
for k = 1:numel(items)
    at(k) = place_in(pool, order, items(k));
end
end

function at = place_in(sorted, order, item)
%#unchecked
[low, high] = deal(0, numel(sorted) + 1);
while high - low > 1
    middle = floor((low + high) / 2);
    is_earlier = precedes(sorted(middle), item);
    [low, high] = deal(choose(is_earlier, middle, low), choose(is_earlier, high, middle));
end
at = 0;
if high <= numel(sorted) && same_item(sorted(high), item)
    at = order(high);
end
end
