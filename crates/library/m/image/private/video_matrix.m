function [M, offsets] = video_matrix(x)
%VIDEO_MATRIX  From RGB to the YCbCr of ITU-R BT.601, both from 0 to 1, for images of the class of X.
top = choose(isa(x, 'uint16'), 65535 / 257, 255);
M = [65.481, 128.553, 24.966; -37.797, -74.203, 112; 112, -93.786, -18.214] / top;
offsets = [16, 128, 128] / top;
end
