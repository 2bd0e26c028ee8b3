function y = ycbcr2rgb(x)
%YCBCR2RGB  The inverse of rgb2ycbcr.
[M, offsets] = video_matrix(x);
y = from_unit(clip(mix_colours(inv(M), im2double(x), -offsets, [0, 0, 0]), 0, 1), class(x));
end
