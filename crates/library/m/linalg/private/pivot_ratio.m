function ratio = pivot_ratio(pivots)
%PIVOT_RATIO  The least of a column of pivots over the greatest. It stands in for rcond, and is seldom below it.
ratio = double(lane_norm(pivots, -Inf));
if ratio > 0
    ratio = ratio / double(lane_norm(pivots, Inf));
end
end
