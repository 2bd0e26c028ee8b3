function y = rgb2ntsc(x)
%RGB2NTSC  The Y, I and Q of an image or a colour map.
y = mix_colours(inv(ntsc_matrix()), as_intensity(x), [0, 0, 0], [0, 0, 0]);
end
