function total = trapz(varargin)
%TRAPZ  The integral of samples by the trapezoid rule: TRAPZ(X, Y, DIM). X is the points or their spacing (1).
[x, y, dim] = quadrature_operands(varargin{:});
total = __along__(@lane_sum, trapezoids(x, y, dim), dim);
if nargin < 3 && ~surely(isvector(y)) && isequal(size(y), [0, 0])
    total = zero_of(total);
end
end
