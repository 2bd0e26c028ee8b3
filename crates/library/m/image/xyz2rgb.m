function y = xyz2rgb(x)
%XYZ2RGB  The inverse of rgb2xyz. Colours outside the gamut are not clipped.
y = mix_colours(inv(srgb_matrix()), x, [0, 0, 0], [0, 0, 0]);
y = where(abs(y) <= 0.0031308, 12.92 * y, sign(y) .* (1.055 * abs(y) .^ (1 / 2.4) - 0.055));
end
