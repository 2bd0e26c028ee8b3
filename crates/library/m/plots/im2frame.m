function frame = im2frame(pixels, map)
%IM2FRAME  A frame with these pixels, and this colour map if they are indices.
if nargin < 2
    pixels = im2uint8(pixels);
    map = [];
end
frame = struct('cdata', pixels, 'colormap', map);
end
