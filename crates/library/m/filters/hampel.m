function [y, is_outlier, centre, spread] = hampel(x, varargin)
%HAMPEL  Replaces each sample that is more than so many (3) robust deviations from the median of the K (3) neighbours
%   on each side: HAMPEL(X, K, DEVIATIONS).
factor = argument(2, 3, varargin{:});
[y, is_outlier, ~, high, centre] = filloutliers(x, 'center', 'movmedian', 2 * argument(1, 3, varargin{:}) + 1, ...
    'ThresholdFactor', factor);
spread = (high - centre) / factor;
end
