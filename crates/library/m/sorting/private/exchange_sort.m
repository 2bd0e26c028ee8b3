function v = exchange_sort(v)
%EXCHANGE_SORT  Sorts a tiny column by a fixed series of exchanges, so that a loop of such sorts can use SIMD.
%   Only neighbours trade places, which keeps equal elements in order.
%#unchecked
n = numel(v);
for pass = 1:ceil(n / 2)
    for k = 1:2:n - 1
        [v(k), v(k + 1)] = in_order(v(k), v(k + 1));
    end
    for k = 2:2:n - 1
        [v(k), v(k + 1)] = in_order(v(k), v(k + 1));
    end
end
end

function [low, high] = in_order(a, b)
if isinteger(a)
    [low, high] = deal(min(a, b), max(a, b));
else
    swaps = precedes(b, a);
    [low, high] = deal(choose(swaps, b, a), choose(swaps, a, b));
end
end
