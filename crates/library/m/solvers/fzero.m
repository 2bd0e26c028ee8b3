function [x, fx, flag, output] = fzero(named, start, options, varargin)
%FZERO  A zero of a scalar function in the interval START, whose ends differ in sign, or near the point START.
if nargin < 3
    options = struct();
end
named = fcnchk(named);
% The old form has a tolerance in place of the options, and then a flag for tracing.
extra = varargin(1 + (isnumeric(options) && ~isempty(options)):end);
f = @(point) named(point, extra{:});
a = start(1);
fa = scalar_value(f, a);
b = start(end);
fb = scalar_value(f, b);
reach = choose(a == 0, 1, abs(a)) / 50;
calls = 2;
while isscalar(start) && sign(fa) == sign(fb) && fa ~= 0
    reach = reach * sqrt(2);
    calls = calls + 2;
    a = start(1) - reach;
    fa = scalar_value(f, a);
    if sign(fa) == sign(fb)
        b = start(1) + reach;
        fb = scalar_value(f, b);
    end
    if ~isfinite(fa + fb + reach)
        x = NaN;
        fx = NaN;
        flag = -3;
        output = solver_report('bisection, interpolation', 0, calls, flag);
        return;
    end
end
if sign(fa) * sign(fb) > 0
    __fault__('MATLAB:fzero:ValuesAtEndPtsSameSign', 'The function must differ in sign at the ends of the interval.');
end
[x, fx, steps] = bracketed_zero(@(point) scalar_value(f, point), a, fa, b, fb, setting(options, 'TolX', eps));
% A sign change across a pole is no zero.
flag = choose(abs(fx) > max(abs(fa), abs(fb)), -5, 1);
output = solver_report('bisection, interpolation', steps, calls + steps, flag);
end
