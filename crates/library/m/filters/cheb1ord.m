function [n, pass] = cheb1ord(pass, stop, ripple, attenuation, varargin)
%CHEB1ORD  As buttord, for cheby1.
n = ceil(acosh(ripple_factor(attenuation) / ripple_factor(ripple)) / acosh(band_selectivity(pass, stop, varargin{:})));
end
