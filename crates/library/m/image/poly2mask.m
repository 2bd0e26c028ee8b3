function BW = poly2mask(x, y, m, n)
%POLY2MASK  Which pixels of an M-by-N image have their centres inside the polygon (X, Y).
%   A centre on a right or a lower edge is inside.
BW = inpolygon((1:n) - 1e-6, (1:m)' - 1e-9, double(x), double(y));
end
