function q = quadv(f, a, b, varargin)
%QUADV  As quad, for an F that takes a scalar and gives an array.
f = fcnchk(f);
extra = varargin(3:end);
q = integral(@(x) f(x, extra{:}), a, b, 'AbsTol', argument(1, 1e-6, varargin{:}), 'RelTol', 1e-13, 'ArrayValued', true);
end
