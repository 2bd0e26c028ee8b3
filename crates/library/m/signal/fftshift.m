function y = fftshift(x, dim)
%FFTSHIFT  Moves the zero frequency to the middle of every dimension, or of DIM.
if nargin > 1
    y = circshift(x, floor(size(x, dim) / 2), dim);
else
    sizes = extents(x, __rank__(x));
    y = circshift(x, floor([sizes{:}] / 2));
end
end
