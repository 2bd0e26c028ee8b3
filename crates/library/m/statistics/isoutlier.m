function [tf, low, high, centre] = isoutlier(x, varargin)
%ISOUTLIER  Which elements lie outside the bounds of a method along DIM, and those bounds and their centre.
%   The methods are 'median' (the default), 'mean', 'quartiles', 'percentiles', [LOW HIGH], and 'movmedian' or
%   'movmean', WINDOW. Takes 'ThresholdFactor'.
[low, high, centre] = outlier_bounds(x, varargin{:});
tf = x < low | x > high;
end
