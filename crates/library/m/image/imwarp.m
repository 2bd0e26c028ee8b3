function [B, view] = imwarp(A, transform, varargin)
%IMWARP  An image under a transform of affine2d, by 'linear' (the default), 'nearest' or 'cubic' interpolation, and
%   the imref2d that holds it all. Takes 'OutputView' and 'FillValues'.
has_method = mod(numel(varargin), 2);
check_names({'outputview', 'fillvalues'}, varargin{1 + has_method:end});
corners = transformed_points(transform.T, 0.5 + [0, 0; 1, 0; 0, 1; 1, 1] .* [size(A, 2), size(A, 1)]);
extent = ceil(range(corners, 1) - 1e-9);
limits = (min(corners, [], 1) + max(corners, [], 1) + [-1; 1] .* extent) / 2;
view = option_value('outputview', imref2d(fliplr(extent), limits(:, 1).', limits(:, 2).'), varargin{:});
centres = @(limits, n) limits(1) + ((1:n) - 0.5) * (limits(2) - limits(1)) / n;
B = resampled_plane(A, transform.T, centres(view.XWorldLimits, view.ImageSize(2)), ...
    centres(view.YWorldLimits, view.ImageSize(1)), argument(1, 'linear', varargin{1:has_method}), varargin{:});
end
