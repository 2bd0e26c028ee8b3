function q = quad(f, a, b, tolerance, ~, varargin)
%QUAD  integral with an absolute TOLERANCE, by default 1e-6. Arguments after a fifth are passed on to F.
if nargin < 4 || isempty(tolerance)
    tolerance = 1e-6;
end
f = fcnchk(f);
q = integral(@(x) f(x, varargin{:}), a, b, 'AbsTol', tolerance, 'RelTol', 1e-13);
end
