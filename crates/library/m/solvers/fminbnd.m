function [x, fx, flag, output] = fminbnd(named, a, b, options, varargin)
%FMINBND  A local minimum of a scalar function between A and B, by golden sections and parabolas (Brent).
if nargin < 4
    options = struct();
end
named = fcnchk(named);
f = @(point) named(point, varargin{:});
golden = (3 - sqrt(5)) / 2;
x = a + golden * (b - a);
fx = scalar_value(f, x);
flag = 0;
% W is the second best point so far, and V the one before it.
w = x;
fw = fx;
v = x;
fv = fx;
step = 0;
earlier = 0;
for iteration = 1:setting(options, 'MaxIter', 500)
    middle = (a + b) / 2;
    tolerance = sqrt(eps) * abs(x) + setting(options, 'TolX', 1e-4) / 3;
    if abs(x - middle) <= 2 * tolerance - (b - a) / 2
        flag = 1;
        break;
    end
    r = (x - w) * (fx - fv);
    q = (x - v) * (fx - fw);
    vertex = ((x - w) * r - (x - v) * q) / (2 * (q - r));
    if abs(earlier) > tolerance && abs(vertex) < abs(earlier) / 2 && x + vertex > a && x + vertex < b
        earlier = step;
        step = vertex;
        if min(x + step - a, b - x - step) < 2 * tolerance
            step = choose(x <= middle, tolerance, -tolerance);
        end
    else
        earlier = choose(x >= middle, a, b) - x;
        step = golden * earlier;
    end
    u = x + choose(step < 0, -1, 1) * max(abs(step), tolerance);
    fu = scalar_value(f, u);
    if fu <= fx
        if u >= x
            a = x;
        else
            b = x;
        end
        [v, fv, w, fw, x, fx] = deal(w, fw, x, fx, u, fu);
    else
        if u < x
            a = u;
        else
            b = u;
        end
        if fu <= fw || w == x
            [v, fv, w, fw] = deal(w, fw, u, fu);
        elseif fu <= fv || v == x || v == w
            v = u;
            fv = fu;
        end
    end
end
output = solver_report('golden section search, parabolic interpolation', iteration - 1, iteration, flag);
end
