function [r, g, b] = hsv2rgb(x, saturation, value)
%HSV2RGB  The inverse of rgb2hsv.
if nargin == 3
    x = cat(3, x, saturation, value);
end
channel = @(k, h, s, v) v * (1 - s * min(max(2 - abs(mod(k + 6 * h, 6) - 2), 0), 1));
r = map_colours(@(h, s, v) deal(channel(5, h, s, v), channel(3, h, s, v), channel(1, h, s, v)), as_float(x));
if nargout > 1
    [r, g, b] = colour_planes(r);
end
end
