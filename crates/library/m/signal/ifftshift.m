function y = ifftshift(x, dim)
%IFFTSHIFT  Undoes fftshift.
if nargin > 1
    y = circshift(x, ceil(size(x, dim) / 2), dim);
else
    sizes = extents(x, __rank__(x));
    y = circshift(x, ceil([sizes{:}] / 2));
end
end
