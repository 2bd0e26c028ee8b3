function BW = roipoly(I, x, y)
%ROIPOLY  poly2mask in the size of the image I.
BW = poly2mask(x, y, size(I, 1), size(I, 2));
end
