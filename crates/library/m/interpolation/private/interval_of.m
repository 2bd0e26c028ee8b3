function k = interval_of(x, point)
%INTERVAL_OF  The K with X(K) <= POINT < X(K + 1), or the nearest interval at an end.
k = min(max(last_not_above(x, point), 1), numel(x) - 1);
end
