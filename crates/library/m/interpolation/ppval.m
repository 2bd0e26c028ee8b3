function y = ppval(pp, x)
%PPVAL  A piecewise polynomial at each X. Vector values give a column for each X.
breaks = pp.breaks;
coefs = pp.coefs;
dim = pp.dim;
if dim == 1
    y = __map__(@(point) value_at(breaks, coefs, 1, 1, point), x);
else
    y = __map__(@(row, point) value_at(breaks, coefs, dim, row, point), (1:dim)', x(:).');
end
end

function y = value_at(breaks, coefs, dim, row, x)
piece = interval_of(breaks, x);
row = row + (piece - 1) * dim;
offset = x - breaks(piece);
y = coefs(row, 1) + zero_of(x);
for k = 2:size(coefs, 2)
    y = y * offset + coefs(row, k);
end
end
