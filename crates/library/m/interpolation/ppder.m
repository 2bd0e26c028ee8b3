function pp = ppder(pp, varargin)
%PPDER  The derivative of a piecewise polynomial, of an order (1) (Octave).
coefs = pp.coefs;
for step = 1:argument(1, 1, varargin{:})
    coefs = [zeros(size(coefs, 1), iscolumn(coefs)), coefs(:, 1:end - 1) .* (size(coefs, 2) - 1:-1:1)];
end
pp = mkpp(pp.breaks, coefs, pp.dim);
end
