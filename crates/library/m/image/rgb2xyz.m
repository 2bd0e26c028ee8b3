function y = rgb2xyz(x)
%RGB2XYZ  The CIE XYZ of an sRGB image or colour map.
x = as_intensity(x);
linear = where(abs(x) <= 0.04045, x / 12.92, sign(x) .* ((abs(x) + 0.055) / 1.055) .^ 2.4);
y = mix_colours(srgb_matrix(), linear, [0, 0, 0], [0, 0, 0]);
end
