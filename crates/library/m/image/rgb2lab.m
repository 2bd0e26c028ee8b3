function y = rgb2lab(x)
%RGB2LAB  The CIE L*a*b* of an sRGB image or colour map, for the white point D65.
[~, white] = srgb_matrix();
t = mix_colours(eye(3) ./ white, rgb2xyz(x), [0, 0, 0], [0, 0, 0]);
t = where(t > (6 / 29) ^ 3, cbrt(t), t * 841 / 108 + 4 / 29);
y = mix_colours([0, 116, 0; 500, -500, 0; 0, 200, -200], t, [0, 0, 0], [-16, 0, 0]);
end
