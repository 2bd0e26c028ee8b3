function k = poissinv(y, rate)
%POISSINV  The least K for which poisscdf is at least Y.
k = where_valid(@(y, rate) least_count(@(k) poisscdf(k, rate), y, 0, Inf), @(~, rate) rate >= 0 && rate < Inf, y, rate);
end
