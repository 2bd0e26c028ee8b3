function [Gx, Gy] = imgradientxy(I, method)
%IMGRADIENTXY  The slopes of an image to the right and downward, by 'sobel' (the default), 'prewitt', 'central' or
%   'intermediate' differences.
if nargin < 2
    method = 'sobel';
end
I = as_float(I);
if is_option(method, 'central')
    [Gx, Gy] = gradient(I);
else
    if is_option(method, 'intermediate')
        h = [-1; 1];
    else
        h = -fspecial(method);
    end
    Gx = imfilter(I, h.', 'replicate');
    Gy = imfilter(I, h, 'replicate');
end
end
