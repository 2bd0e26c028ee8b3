function [M, white] = srgb_matrix()
%SRGB_MATRIX  From linear sRGB to CIE XYZ, and the white point D65.
white = [0.95047, 1, 1.08883];
M = [0.4124564, 0.3575761, 0.1804375; 0.2126729, 0.7151522, 0.0721750; 0.0193339, 0.1191920, 0.9503041];
M = M .* (white' ./ sum(M, 2));
end
