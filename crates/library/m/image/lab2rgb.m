function y = lab2rgb(x)
%LAB2RGB  The inverse of rgb2lab.
[~, white] = srgb_matrix();
t = mix_colours([1 / 116, 1 / 500, 0; 1 / 116, 0, 0; 1 / 116, 0, -1 / 200], x, [16, 0, 0], [0, 0, 0]);
t = where(t > 6 / 29, t .^ 3, (t - 4 / 29) * 108 / 841);
y = xyz2rgb(mix_colours(eye(3) .* white, t, [0, 0, 0], [0, 0, 0]));
end
