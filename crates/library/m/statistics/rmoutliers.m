function [x, removed] = rmoutliers(x, varargin)
%RMOUTLIERS  A vector without its outliers, or a matrix without the rows that have one. Takes the options of isoutlier.
[~, ~, ~, dim] = outlier_bounds(x, varargin{:});
[x, removed] = without_marked(x, isoutlier(x, varargin{:}), option_value('minnumoutliers', 1, varargin{:}), dim);
end
