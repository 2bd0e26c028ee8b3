function y = rgb2ycbcr(x)
%RGB2YCBCR  Luma and chroma of an image or a colour map, in its class and the ranges of ITU-R BT.601.
[M, offsets] = video_matrix(x);
y = from_unit(mix_colours(M, im2double(x), [0, 0, 0], offsets), class(x));
end
