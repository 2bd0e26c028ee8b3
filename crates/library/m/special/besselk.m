function y = besselk(order, x, scaled)
%BESSELK  The modified Bessel function of the second kind, of real order.
%   BESSELK(NU, X, 1) is multiplied by exp(X).
is_scaled = nargin > 2 && scaled;
y = bessel(@(nu, point) by_quadrature(abs(nu), point, is_scaled), 'K', order, x, is_scaled);
end

function y = by_quadrature(nu, x, is_scaled)
% The integral of exp(-x cosh t) cosh(nu t) from 0 on, for which the trapezoid rule converges geometrically.
if x == 0 || x == Inf
    y = 1 / x;
    return;
end
step = 0.2 / root(1 + hypot(x, nu) / 4);
decay = choose(is_scaled, 0, x);
total = exp(-decay) / 2;
term = total;
t = 0;
while term > eps / 16 * total || x * sinh(t) < nu
    t = t + step;
    term = exp(nu * t - 2 * x * sinh(t / 2) ^ 2 - decay) * (1 + exp(-2 * nu * t)) / 2;
    total = total + term;
end
y = step * total;
end
