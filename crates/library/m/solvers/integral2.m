function q = integral2(f, a, b, c, d, varargin)
%INTEGRAL2  The integral of the vectorised F(x, y) for x from A to B and y from C to D, which may be functions of x.
%   Takes 'AbsTol' and 'RelTol'.
inner = @(x) integral(@(y) f(x + zeros(size(y)), y), limit_at(c, x), limit_at(d, x), varargin{:});
q = scalar_integral(inner, a, b, varargin{:});
end
