function totals = cumtrapz(varargin)
%CUMTRAPZ  The running integral of samples by the trapezoid rule. Takes the arguments of trapz.
[x, y, dim] = quadrature_operands(varargin{:});
n = size(y, dim);
totals = __lanes__(@(areas) cumsum([zeros(min(n, 1), 1); areas], 1), trapezoids(x, y, dim), dim, n);
end
