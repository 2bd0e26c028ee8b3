function q = scalar_integral(f, a, b, varargin)
%SCALAR_INTEGRAL  integral of an F that takes one point at a time and gives a scalar.
q = integral(@(x) collect(@(k) f(x(k)), numel(x)), a, b, varargin{:});
q = q(1);
end
