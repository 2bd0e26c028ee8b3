function y = filter2(h, x, shape)
%FILTER2  The correlation of X with the matrix H. SHAPE is 'same' (the default), 'full' or 'valid'.
if nargin < 3
    shape = 'same';
end
y = conv2(x, rot90(h, 2), shape);
end
