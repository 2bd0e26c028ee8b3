function [z, p, k] = ellipap(n, ripple, attenuation)
%ELLIPAP  The zeros, poles and gain of the analogue elliptic low-pass with a RIPPLE and an ATTENUATION in decibels.
coder.inline('never');
e = ripple_factor(ripple);
small = e / ripple_factor(attenuation);
K1 = quarter_period(root(1 - small ^ 2));
% The degree equation gives the nome, and its theta series the modulus.
nome = exp(-pi * quarter_period(small) / (n * K1));
m = 16 * nome * (sum(nome .^ ((0:30) .* (1:31))) / (1 + 2 * sum(nome .^ ((1:30) .^ 2)))) ^ 4;
K = quarter_period(root(1 - m));
[s, c, d] = ellipj((1 - mod(n, 2):2:n - 1)' * K / n, m);
% The poles lie off the real axis of the elliptic functions by an incomplete integral.
shift = integral(@(t) 1 ./ hypot(cos(t), small * sin(t)), 0, atan(1 / e), 'RelTol', 1e-12) * K / (n * K1);
[sv, cv, dv] = ellipj(shift, 1 - m);
p = -(c .* d * sv * cv + 1i * s * dv) ./ (1 - (d * sv) .^ 2);
p = [p; conj(p(s > 0, 1))];
z = 1i ./ (root(m) * [s(s > 0, 1); -s(s > 0, 1)]);
k = real(prod(-p, 1) / prod(-z, 1)) * db2mag(-ripple * (mod(n, 2) == 0));
end
