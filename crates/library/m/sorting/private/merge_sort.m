function [v, order] = merge_sort(v)
%MERGE_SORT  Sorts a column: short runs by insertion, then merges from one buffer into another and back.
%#unchecked
coder.inline('never');
n = numel(v);
tracks = nargout > 1;
order = (1:n * tracks)';
width = 8;
for k = 1:n
    item = v(k);
    at = k;
    while mod(at - 1, width) > 0 && precedes(item, v(at - 1))
        v(at) = v(at - 1);
        if tracks
            order(at) = order(at - 1);
        end
        at = max(at - 1, 1);
    end
    v(at) = item;
    if tracks
        order(at) = k;
    end
end
spare = v;
spare_order = order;
while width < n
    for pair = 0:floor((n - 1) / (2 * width))
        % The clamps change nothing, but they show that every position is a small whole number.
        before = min(2 * width * pair, n);
        middle = min(before + width, n);
        last = min(middle + width, n);
        left = before + 1;
        for at = before + 1:last
            right = middle + 1 + at - left;
            from_right = left > middle || (right <= last && precedes(v(right), v(left)));
            from = choose(from_right, right, left);
            spare(at) = v(from);
            if tracks
                spare_order(at) = order(from);
            end
            left = min(left + ~from_right, middle + 1);
        end
    end
    [v, spare] = deal(spare, v);
    [order, spare_order] = deal(spare_order, order);
    width = min(2 * width, n);
end
end
