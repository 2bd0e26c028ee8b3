function q = dblquad(f, a, b, c, d, varargin)
%DBLQUAD  The integral of F(x, y) over a rectangle, within a tolerance (1e-6). F takes a vector x and a scalar y.
f = fcnchk(f);
tolerance = argument(1, 1e-6, varargin{:});
q = scalar_integral(@(y) quad(f, a, b, tolerance, [], y, varargin{3:end}), c, d, 'AbsTol', tolerance, 'RelTol', 1e-13);
end
