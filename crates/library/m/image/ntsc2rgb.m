function y = ntsc2rgb(x)
%NTSC2RGB  The inverse of rgb2ntsc. A colour that is too bright is scaled down.
y = max(mix_colours(ntsc_matrix(), x, [0, 0, 0], [0, 0, 0]), 0);
y = y ./ max(max(y, [], ndims(y)), 1);
end
