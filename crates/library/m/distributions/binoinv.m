function k = binoinv(y, n, p)
%BINOINV  The least K for which binocdf is at least Y.
k = where_valid(@(y, n, p) least_count(@(k) binocdf(k, n, p), y, 0, n), ...
    @(~, n, p) n >= 0 && n == fix(n) && p >= 0 && p <= 1, y, n, p);
end
