function [f, points, width] = ksdensity(x, varargin)
%KSDENSITY  A kernel estimate of the density of a vector at given points, or at 'NumPoints' (100) that cover
%   it; and its 'Bandwidth'. 'Kernel' is 'normal', 'box', 'triangle' or 'epanechnikov'; with the first, 'Function'
%   may be 'cdf'. Without results it draws the estimate.
has_points = mod(numel(varargin), 2);
check_names({'bandwidth', 'width', 'numpoints', 'npoints', 'function', 'kernel'}, varargin{1 + has_points:end});
x = kept_values(double(x(:)), 'omitnan');
spread = argument(1, range(x, 1) + (range(x, 1) == 0), nonzeros(mad(x, 1, 1) / 0.6745));
width = spread(1) * (4 / (3 * numel(x))) ^ 0.2;
width = option_value('bandwidth', option_value('width', width, varargin{:}), varargin{:});
count = option_value('numpoints', option_value('npoints', 100, varargin{:}), varargin{:});
points = argument(1, linspace(min(x) - 3 * width, max(x) + 3 * width, count), varargin{1:has_points});
% Each kernel has a variance of 1.
switch [option_value('kernel', 'normal', varargin{:}), ' ', option_value('function', 'pdf', varargin{:})]
    case 'normal pdf', kernel = @(z) normpdf(z) / width;
    case 'normal cdf', kernel = @normcdf;
    case 'box pdf', kernel = @(z) (abs(z) <= sqrt(3)) / (sqrt(12) * width);
    case 'triangle pdf', kernel = @(z) max(1 - abs(z) / sqrt(6), 0) / (sqrt(6) * width);
    case 'epanechnikov pdf', kernel = @(z) max(1 - z .^ 2 / 5, 0) * 0.75 / (sqrt(5) * width);
    otherwise, __fault__('fauve:ksdensity:function', 'This kernel or function is not supported.');
end
estimate = __map__(@(point) mean(kernel((point - x) / width), 1), points);
if nargout == 0
    plot(points, estimate);
else
    f = estimate;
end
end
