function q = integral3(f, a, b, c, d, low, high, varargin)
%INTEGRAL3  As integral2 for F(x, y, z), with z from LOW to HIGH, which may be functions of x and y.
inner = @(x) integral2(@(y, z) f(x + zeros(size(y)), y, z), limit_at(c, x), limit_at(d, x), ...
    @(y) limit_at(low, x, y), @(y) limit_at(high, x, y), varargin{:});
q = scalar_integral(inner, a, b, varargin{:});
end
