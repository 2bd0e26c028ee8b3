function pp = mkpp(breaks, coefs, dim)
%MKPP  A piecewise polynomial from its BREAKS and a row of coefficients for each piece, or DIM rows for vector values.
if nargin < 3
    dim = 1;
end
pieces = numel(breaks) - 1;
coefs = reshape(coefs, dim * pieces, []);
pp = struct('form', 'pp', 'breaks', reshape(breaks, 1, []), 'coefs', coefs, 'pieces', pieces, 'order', ...
    size(coefs, 2), 'dim', dim);
end
