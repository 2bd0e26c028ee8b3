function value = cylinder_function(nu, x, is_second)
%CYLINDER_FUNCTION  The Bessel function J, or Y if IS_SECOND, of any real order at X >= 0.
coder.inline('never');
if ~is_second && nu >= 0 && nu < 100 && x ^ 2 < 25 + 4 * nu
    value = by_series(nu, x);
    return;
elseif x == 0
    j = double(nu == 0);
    y = -Inf;
elseif x == Inf
    j = 0;
    y = 0;
else
    [j, y] = both_kinds(abs(nu), x);
end
c = cospi(min(nu, 0));
s = -sinpi(min(nu, 0));
if is_second
    value = s * j + choose(c == 0, 0, c * y);
else
    value = c * j - choose(s == 0, 0, s * y);
end
end

function [j, y] = both_kinds(nu, x)
% Y is stable upward in the order. J is so only below X; beyond, a continued fraction and the Wronskian give it.
mu = nu - floor(nu);
[h, next] = scaled_bessel_k(mu, complex(0, -x));
% The Hankel function J + iY is K on the imaginary axis, turned.
turn = -2i / pi * exp(-0.5i * pi * mu) * exp(1i * x);
[h, next] = deal(turn * h, -1i * turn * next);
for k = 1:floor(nu)
    [h, next] = deal(next, 2 * (mu + k) / x * next - h);
    if ~isfinite(next)
        j = 0;
        y = -Inf;
        return;
    end
end
j = real(h);
y = imag(h);
if nu > x
    ratio = 1 / continued_fraction(2 * (nu + 1) / x, @(~) -1, @(k) 2 * (nu + 1 + k) / x);
    j = 2 / (pi * x) / (ratio * y - imag(next));
end
end

function j = by_series(nu, x)
term = (x / 2) ^ nu / gamma(nu + 1);
j = term;
k = 0;
while abs(term) > eps / 4 * abs(j)
    k = k + 1;
    term = -term * (x / 2) ^ 2 / (k * (k + nu));
    j = j + term;
end
end
