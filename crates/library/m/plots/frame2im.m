function [pixels, map] = frame2im(frame)
%FRAME2IM  The pixels and the colour map of a frame.
pixels = frame.cdata;
map = frame.colormap;
end
