function x = running_totals(step, x)
%RUNNING_TOTALS  The running results of an associative STEP along the second of three dimensions, in parallel passes
%   that each reach four times as far back.
[before, n, after] = size(x);
gap = 1;
while gap < n
    x = __generate__(@(i, k, p) reaching_back(step, x, gap, i, k, p), before, n, after);
    gap = 4 * gap;
end
end

function total = reaching_back(step, x, gap, i, k, p)
%#unchecked
total = x(i, k, p);
for back = 1:3
    at = k - back * gap;
    total = choose(at >= 1, step(x(i, max(at, 1), p), total), total);
end
end
