function [y, order] = device_sort(x, dim, descending)
%DEVICE_SORT  The stable sort of real numbers along DIM. Each pass merges pairs of runs, and each element of its
%   result finds its own source by bisection.
[before, n, after] = around(x, dim);
y = reshape(x, before, n, after);
order = __generate__(@(~, k, ~) k, before, n, after);
width = 1;
while width < n
    [y, order] = __generate__(@(i, k, p) merged(y, order, width, descending, i, k, p), before, n, after);
    width = 2 * width;
end
y = reshape(y, size(x));
order = reshape(order, size(x));
end

function [value, origin] = merged(x, order, width, descending, i, k, p)
%#unchecked
n = size(x, 2);
earlier = mod(k - 1, 2 * width);
left = k - earlier;
right = min(left + width, n + 1);
stop = min(right + width, n + 1);
% How many of the earlier elements come from the left run.
low = max(0, earlier - (stop - right));
high = min(earlier, right - left);
while low < high
    middle = floor((low + high) / 2);
    is_too_many = comes_first(x(i, right + earlier - middle - 1, p), x(i, left + middle, p), descending);
    high = choose(is_too_many, middle, high);
    low = choose(is_too_many, low, middle + 1);
end
at = left + low;
other = right + earlier - low;
if at == right || (other < stop && comes_first(x(i, other, p), x(i, at, p), descending))
    at = other;
end
value = x(i, at, p);
origin = order(i, at, p);
end

function yes = comes_first(a, b, descending)
yes = choose(descending, precedes(b, a), precedes(a, b));
end
