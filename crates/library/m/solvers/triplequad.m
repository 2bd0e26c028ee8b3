function q = triplequad(f, a, b, c, d, low, high, varargin)
%TRIPLEQUAD  As dblquad for F(x, y, z) over a box.
tolerance = argument(1, 1e-6, varargin{:});
q = scalar_integral(@(z) dblquad(f, a, b, c, d, tolerance, [], z, varargin{3:end}), low, high, 'AbsTol', tolerance);
end
