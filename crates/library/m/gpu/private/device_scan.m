function y = device_scan(step, x, dim, reverse)
%DEVICE_SCAN  The running results of an associative STEP along DIM: the totals of short blocks, their running
%   results, and then each element from the blocks before its own and the start of that.
[before, n, after] = around(x, dim);
lanes = reshape(x, before, n, after);
place = @(k) choose(reverse, n + 1 - k, k);
totals = __generate__(@(i, b, p) block_start(step, lanes, place, i, min(8 * b, n), p), before, ceil(n / 8), after);
totals = running_totals(step, totals);
y = __generate__(@(i, k, p) result(step, lanes, totals, place, i, place(k), p), before, n, after);
y = reshape(y, size(x));
end

function total = block_start(step, lanes, place, i, last, p)
%#unchecked
first = last - mod(last - 1, 8);
total = lanes(i, place(first), p);
for k = 1:7
    total = choose(first + k <= last, step(total, lanes(i, place(min(first + k, last)), p)), total);
end
end

function total = result(step, lanes, totals, place, i, k, p)
%#unchecked
total = block_start(step, lanes, place, i, k, p);
earlier = floor((k - 1) / 8);
total = choose(earlier > 0, step(totals(i, max(earlier, 1), p), total), total);
end
