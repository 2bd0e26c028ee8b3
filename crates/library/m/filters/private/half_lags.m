function lags = half_lags(n, is_odd)
%HALF_LAGS  A row of the distinct distances from the middle of the taps of a symmetric or odd filter of order N.
lags = choose(mod(n, 2) == 1, 0.5, double(is_odd)):n / 2;
end
