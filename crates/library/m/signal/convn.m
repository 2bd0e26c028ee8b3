function y = convn(a, b, shape)
%CONVN  The convolution of two arrays of up to three dimensions. SHAPE is 'full', 'same' or 'valid'.
if nargin < 3
    shape = 'full';
end
if ndims(a) > 3 || ndims(b) > 3
    __fault__('fauve:convn:rank', 'More than three dimensions are not supported.');
end
y = convolved(a, b, shape);
end
