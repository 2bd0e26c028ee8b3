function [magnitude, direction] = imgradient(I, varargin)
%IMGRADIENT  The size of the gradient, and its angle in degrees counterclockwise; of an image, or from imgradientxy.
if nargin == 2 && ~ischar(varargin{1})
    [Gx, Gy] = deal(as_float(I), as_float(varargin{1}));
else
    [Gx, Gy] = imgradientxy(I, varargin{:});
end
magnitude = hypot(Gx, Gy);
direction = atan2d(-Gy, Gx);
end
