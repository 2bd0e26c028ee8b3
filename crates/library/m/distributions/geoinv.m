function k = geoinv(y, p)
%GEOINV  The least K for which geocdf is at least Y.
k = where_valid(@(y, p) least_count(@(k) geocdf(k, p), y, 0, Inf), @(~, p) p > 0 && p <= 1, y, p);
end
