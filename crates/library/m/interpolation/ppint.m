function pp = ppint(pp, varargin)
%PPINT  The integral of a piecewise polynomial, from a value (0) at its first break (Octave).
coefs = pp.coefs ./ (pp.order:-1:1);
widths = repelem(diff(pp.breaks(:), 1, 1), pp.dim, 1);
areas = reshape(sum(coefs .* widths .^ (pp.order:-1:1), 2), pp.dim, []);
starts = reshape(argument(1, 0, varargin{:}), [], 1) + cumsum(areas, 2) - areas;
pp = mkpp(pp.breaks, [coefs, starts(:)], pp.dim);
end
