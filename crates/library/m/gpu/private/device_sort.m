function [y, order] = device_sort(x, dim, descending)
%DEVICE_SORT  The stable sort of real numbers along DIM. Each pass merges pairs of runs. A worker finds by bisection
%   where a few neighbours of the result come from, and merges those.
%#unchecked
[before, n, after] = around(x, dim);
y = reshape(x, before, n, after);
order = __generate__(@(~, k, ~) k, before, n, after);
[next, next_order] = deal(y, order);
width = 1;
while width < n
    share = min(2 * width, 4);
    %!no_index_overlap
    for p = 1:after
        %!no_index_overlap
        for part = 1:ceil(n / share)
            %!no_index_overlap
            for i = 1:before
                first = share * (part - 1) + 1;
                [left, middle, right, stop] = sources(y, width, descending, i, first, p);
                [a, b] = deal(y(i, min(left, n), p), y(i, min(right, n), p));
                for k = first:min(first + share - 1, n)
                    takes_right = left == middle | (right < stop & comes_first(b, a, descending));
                    at = choose(takes_right, right, left);
                    next(i, k, p) = choose(takes_right, b, a);
                    next_order(i, k, p) = order(i, at, p);
                    [left, right] = deal(min(left + ~takes_right, middle), min(right + takes_right, stop));
                    following = y(i, min(at + 1, n), p);
                    [a, b] = deal(choose(takes_right, a, following), choose(takes_right, following, b));
                end
            end
        end
    end
    [y, next, order, next_order] = deal(next, y, next_order, order);
    width = 2 * width;
end
y = reshape(y, size(x));
order = reshape(order, size(x));
end

function [left, middle, right, stop] = sources(x, width, descending, i, k, p)
% Where each of two runs stands when their merge comes to place K, and where it has ended.
%#unchecked
n = size(x, 2);
earlier = mod(k - 1, 2 * width);
start = k - earlier;
middle = min(start + width, n + 1);
stop = min(middle + width, n + 1);
% More than LOW of the earlier elements come from the left run, and at most HIGH.
low = max(0, earlier - (stop - middle)) - 1;
high = min(earlier, middle - start);
while high - low > 1
    guess = floor((low + high) / 2);
    is_enough = comes_first(x(i, middle + earlier - guess - 1, p), x(i, start + guess, p), descending);
    high = choose(is_enough, guess, high);
    low = choose(is_enough, low, guess);
end
left = start + high;
right = middle + earlier - high;
end

function yes = comes_first(a, b, descending)
yes = choose(descending, precedes(b, a), precedes(a, b));
end
