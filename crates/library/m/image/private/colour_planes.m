function [a, b, c] = colour_planes(x)
%COLOUR_PLANES  The three planes of an image, or the three columns of a colour map.
if size(x, 3) == 3
    [a, b, c] = deal(x(:, :, 1), x(:, :, 2), x(:, :, 3));
else
    [a, b, c] = deal(x(:, 1), x(:, 2), x(:, 3));
end
end
