function k = least_count(cdf, p, low, high)
%LEAST_COUNT  The least whole K from LOW to HIGH, which may be infinite, with CDF(K) >= P.
if p < 0 || p >= 1
    k = choose(p == 1, high, NaN);
    return;
end
k = low - 1;
reach = 1;
% K stays below the answer while its reach doubles, and then halves.
is_growing = true;
while reach >= 1
    is_short = k + reach < high && cdf(k + reach) < p * (1 - 64 * eps);
    k = k + reach * is_short;
    is_growing = is_growing && is_short;
    reach = choose(is_growing, 2 * reach, reach / 2);
end
k = k + 1;
end
