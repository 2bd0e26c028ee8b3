function [B, rectangle] = imcrop(A, rectangle)
%IMCROP  The pixels of an image that the RECTANGLE [X Y WIDTH HEIGHT] touches.
if nargin < 2
    __fault__('fauve:imcrop:interactive', 'Give the rectangle; there is no mouse.');
end
r = double(rectangle);
B = take(take(A, max(round(r(2)), 1):min(round(r(2) + r(4)), size(A, 1)), 1), ...
    max(round(r(1)), 1):min(round(r(1) + r(3)), size(A, 2)), 2);
end
