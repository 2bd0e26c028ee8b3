function [y, next] = scaled_bessel_k(nu, w)
%SCALED_BESSEL_K  exp(W) times the Bessel function K of the orders NU, from 0 to 1, and NU + 1, for a complex W in the
%   right half plane.
coder.inline('never');
if abs(w) < 0.5
    [y, next] = deal(by_quadrature(nu, w), by_quadrature(nu + 1, w));
    return;
end
% Temme's backward recurrence for the ratios of confluent hypergeometric functions, and the sum that normalises them.
[ratio, total] = deal(complex(0));
for n = ceil(400 / (abs(w) + real(w))) + 8:-1:1
    ratio = 2 * (n + w) - ((n + 0.5) ^ 2 - nu ^ 2) * ratio;
    ratio = conj(ratio) / abs_squared(ratio);
    total = ((n - 0.5) ^ 2 - nu ^ 2) / n * ratio * (1 + total);
end
y = sqrt(pi / (2 * w)) / (1 + total);
next = y * (nu + 0.5 + w + (nu ^ 2 - 0.25) * ratio) / w;
end

function y = by_quadrature(nu, w)
coder.inline('never');
% A Laplace integral over u > 0. With u = exp(t - abs(w) * exp(-t)) the trapezoid rule suits it.
total = complex(0);
for t = __unary__('Log', abs(w)) - 5:1 / 8:4.5
    pull = abs(w) * exp(-t);
    u = exp(t - pull);
    total = total + (1 + pull) * exp((nu + 0.5) * (t - pull) - u + (nu - 0.5) * log(1 + u / (2 * w)));
end
y = sqrt(pi / (2 * w)) * total / (8 * gamma(nu + 0.5));
end
