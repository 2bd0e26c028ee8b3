function y = complex_bessel(kind, nu, z, is_scaled)
%COMPLEX_BESSEL  The Bessel function 'J', 'Y', 'I' or 'K', or the Hankel function '+' or '-', of a complex scalar.
%   Each is a sum of I and K at a point W of the right half plane, to which the upper half plane is turned.
coder.inline('never');
is_mirrored = imag(z) < 0;
if is_mirrored
    z = conj(z);
    kind = choose(kind == '+', '-', choose(kind == '-', '+', kind));
end
if z == 0
    y = complex(choose(kind == 'J' || kind == 'I', double(nu == 0), choose(kind == 'Y', -Inf, Inf)));
    return;
end
if kind == 'I' || kind == 'K'
    is_left = real(z) < 0;
    w = choose(is_left, -z, z);
    turn = exp(1i * pi * nu * is_left);
    of_i = choose(kind == 'I', turn, -1i * pi * is_left);
    of_k = (kind == 'K') / turn;
    shift = choose(kind == 'I', complex(-real(w)), z);
else
    w = -1i * z;
    turn = exp(0.5i * pi * nu);
    of_i = turn * choose(kind == 'Y', 1i, complex((kind == 'J') + 2 * (kind == '-')));
    of_k = 2 / (pi * turn) * choose(kind == 'Y', complex(-1), 1i * ((kind == '-') - (kind == '+')));
    shift = choose(kind == '+', w, choose(kind == '-', -w, complex(-real(w))));
end
[scaled_i, scaled_k] = modified_pair(abs(nu), w);
of_k = of_k + of_i * 2 / pi * sinpi(max(-nu, 0));
shift = shift * is_scaled;
y = choose(of_i == 0, 0i, of_i * scaled_i * exp(shift + w)) + choose(of_k == 0, 0i, of_k * scaled_k * exp(shift - w));
if is_mirrored
    y = conj(y);
end
end

function [scaled_i, scaled_k] = modified_pair(nu, w)
% K is stable upward in the order. A continued fraction and the Wronskian then give I.
mu = nu - floor(nu);
[scaled_k, next] = scaled_bessel_k(mu, w);
for k = 1:floor(nu)
    [scaled_k, next] = deal(next, scaled_k + 2 * (mu + k) / w * next);
end
ratio = 1 / continued_fraction(2 * (nu + 1) / w, @(~) 1, @(k) 2 * (nu + 1 + k) / w);
scaled_i = 1 / (w * (next + ratio * scaled_k));
end
