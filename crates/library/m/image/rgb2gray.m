function y = rgb2gray(x)
%RGB2GRAY  The luminance of an M-by-N-by-3 image, in its class, or the grey version of a colour map.
luminance = @(r, g, b) 0.298936021293775 * double(r) + 0.587043074451121 * double(g) + 0.114020904255103 * double(b);
if size(x, 3) == 3
    y = __cast__(luminance(x(:, :, 1), x(:, :, 2), x(:, :, 3)), class(x));
elseif isa(x, 'double') && ismatrix(x) && size(x, 2) == 3
    y = repmat(luminance(x(:, 1), x(:, 2), x(:, 3)), 1, 3);
else
    __fault__('MATLAB:images:rgb2gray:invalidInputSizeRGB', 'The image must be M-by-N-by-3.');
end
end
