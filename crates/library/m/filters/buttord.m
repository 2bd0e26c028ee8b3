function [n, cutoff] = buttord(pass, stop, ripple, attenuation, varargin)
%BUTTORD  The least order, and the cutoff, with which butter loses at most RIPPLE decibels up to the edges PASS and at
%   least ATTENUATION from the edges STOP. Takes 's'.
[ratio, edges_at] = band_selectivity(pass, stop, varargin{:});
n = ceil(reallog(ripple_factor(attenuation) / ripple_factor(ripple)) / reallog(ratio));
cutoff = edges_at(ratio / abs(ripple_factor(attenuation)) ^ (1 / n));
end
