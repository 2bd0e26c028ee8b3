function [sorted, starts] = bucket_order(keys, count, order)
%BUCKET_ORDER  The positions ORDER, stably sorted by their KEYS from 1 to COUNT, and where each key starts.
%#unchecked
coder.inline('never');
starts = zeros(count + 1, 1);
for k = 1:numel(order)
    starts(keys(k) + 1) = starts(keys(k) + 1) + 1;
end
starts = cumsum(starts, 1) + 1;
next = starts;
sorted = zeros(numel(order), 1);
for k = 1:numel(order)
    key = keys(order(k));
    sorted(next(key)) = order(k);
    next(key) = next(key) + 1;
end
end
