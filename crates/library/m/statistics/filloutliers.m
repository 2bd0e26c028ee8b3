function [y, tf, low, high, centre] = filloutliers(x, fill, varargin)
%FILLOUTLIERS  Replaces outliers by a number, their 'center', the bound ('clip'), or by a method of interp1.
%   Further arguments are those of isoutlier.
[low, high, centre, dim] = outlier_bounds(x, varargin{:});
tf = x < low | x > high;
if ~ischar(fill)
    y = where(tf, fill, x);
elseif is_option(fill, 'center')
    y = where(tf, centre, x);
elseif is_option(fill, 'clip')
    y = clip(x, low, high);
else
    y = where(tf, fillmissing(where(tf, NaN, x), fill, dim), x);
end
end
