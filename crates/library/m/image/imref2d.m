function view = imref2d(sizes, varargin)
%IMREF2D  A struct with the ImageSize, XWorldLimits and YWorldLimits of an image; by default a pixel is 1 wide.
view = struct('ImageSize', [sizes(1), sizes(2)], 'XWorldLimits', argument(1, [0, sizes(2)] + 0.5, varargin{:}), ...
    'YWorldLimits', argument(2, [0, sizes(1)] + 0.5, varargin{:}));
end
