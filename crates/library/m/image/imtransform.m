function [B, xdata, ydata] = imtransform(A, transform, varargin)
%IMTRANSFORM  An image under a transform of maketform, by 'bilinear' (the default), 'nearest' or 'bicubic'
%   interpolation, and the places of its first and last columns and rows. Takes 'XData', 'YData', 'Size', 'XYScale'
%   and 'FillValues'.
has_method = mod(numel(varargin), 2);
check_names({'xdata', 'ydata', 'size', 'xyscale', 'fillvalues'}, varargin{1 + has_method:end});
corners = tformfwd(transform, 1 + [0, 0; 1, 0; 0, 1; 1, 1] .* ([size(A, 2), size(A, 1)] - 1));
xdata = option_value('xdata', minmax(corners(:, 1).'), varargin{:});
ydata = option_value('ydata', minmax(corners(:, 2).'), varargin{:});
scale = option_value('xyscale', 1, varargin{:});
if has_option('size', varargin{:})
    sizes = option_value('size', [], varargin{:});
else
    sizes = ceil([diff(ydata) / scale(end), diff(xdata) / scale(1)] - 1e-9) + 1;
    [xdata, ydata] = deal(xdata(1) + [0, sizes(2) - 1] * scale(1), ydata(1) + [0, sizes(1) - 1] * scale(end));
end
B = resampled_plane(A, transform.tdata.T, linspace(xdata(1), xdata(2), sizes(2)), ...
    linspace(ydata(1), ydata(2), sizes(1)), argument(1, 'bilinear', varargin{1:has_method}), varargin{:});
end
