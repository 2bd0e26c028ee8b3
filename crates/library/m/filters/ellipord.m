function [n, pass] = ellipord(pass, stop, ripple, attenuation, varargin)
%ELLIPORD  As buttord, for ellip.
periods = @(k) quarter_period(k) / quarter_period(root(1 - k ^ 2));
n = ceil(periods(ripple_factor(ripple) / ripple_factor(attenuation)) / ...
    periods(1 / band_selectivity(pass, stop, varargin{:})));
end
