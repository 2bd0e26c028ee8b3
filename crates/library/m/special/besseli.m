function y = besseli(order, x, scaled)
%BESSELI  The modified Bessel function of the first kind, of real order.
%   BESSELI(NU, X, 1) is multiplied by exp(-abs(real(X))).
is_scaled = nargin > 2 && scaled;
y = bessel(@(nu, point) by_series(nu, point, is_scaled), 'I', order, x, is_scaled);
end

function y = by_series(nu, x, is_scaled)
if nu == fix(nu)
    nu = abs(nu);
end
if x == 0
    y = choose(nu < 0, Inf, double(nu == 0));
    return;
end
if x == Inf
    y = choose(is_scaled, 0, Inf);
    return;
end
% The terms are summed relative to exp(magnitude), which takes up their growth.
magnitude = nu * __unary__('Log', x / 2) - __unary__('LogGamma', nu + 1) - is_scaled * x;
term = choose(nu < -1, sign(gamma(nu + 1)), 1);
total = term;
k = 0;
while abs(term) > eps / 4 * abs(total) || k < -nu
    k = k + 1;
    term = term * (x / 2) ^ 2 / (k * (k + nu));
    total = total + term;
    if abs(total) > 2 ^ 500
        total = total / 2 ^ 500;
        term = term / 2 ^ 500;
        magnitude = magnitude + 500 * log(2);
    end
end
y = sign(total) * exp(magnitude + __unary__('Log', abs(total)));
end
