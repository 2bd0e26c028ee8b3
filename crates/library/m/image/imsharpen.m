function B = imsharpen(A, varargin)
%IMSHARPEN  Adds an 'Amount' (0.8) of what a Gaussian of a 'Radius' (1) blurs away; in a colour image, to its lightness.
check_names({'radius', 'amount'}, varargin{:});
sharpened = @(X) X + option_value('amount', 0.8, varargin{:}) * ...
    (X - imgaussfilt(X, option_value('radius', 1, varargin{:})));
if size(A, 3) == 3
    lab = rgb2lab(A);
    B = from_unit(lab2rgb(cat(3, sharpened(lab(:, :, 1)), lab(:, :, 2:3))), class(A));
else
    B = __cast__(sharpened(double(A)), class(A));
end
end
