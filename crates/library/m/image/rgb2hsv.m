function [h, s, v] = rgb2hsv(x, green, blue)
%RGB2HSV  Hue, saturation and value, each from 0 to 1, of an image or a colour map; in one array or three.
if nargin == 3
    x = cat(3, x, green, blue);
end
h = map_colours(@converted, as_intensity(x));
if nargout > 1
    [h, s, v] = colour_planes(h);
end
end

function [h, s, v] = converted(r, g, b)
v = max(max(r, g), b);
chroma = v - min(min(r, g), b);
sector = choose(v == b, 4 * chroma + r - g, choose(v == g, 2 * chroma + b - r, g - b));
h = choose(chroma == 0, chroma, mod(sector / chroma / 6, 1));
s = choose(chroma == 0, chroma, chroma / v);
end
