function y = airy(kind, x)
%AIRY  The Airy function Ai of real X. AIRY(K, X) is Ai, Ai', Bi or Bi' for K from 0 to 3.
if nargin < 2
    [kind, x] = deal(0, kind);
end
if ~isreal(x)
    __fault__('fauve:airy:complex', 'Complex arguments are not supported.');
end
y = __cast__(__map__(@(point) by_bessel(mod(kind, 2) == 1, kind >= 2, point), double(real(x))), class(x));
end

function y = by_bessel(is_slope, is_second, x)
coder.inline('never');
nu = (1 + is_slope) / 3;
% Zero is reached as a limit.
r = max(abs(x), 1e-30);
zeta = 2 / 3 * r * root(r);
front = choose(is_slope, r, root(r)) / sqrt(3);
if x > 0 && is_second
    y = front * (besseli(-nu, zeta) + besseli(nu, zeta));
elseif x > 0
    y = front * besselk(nu, zeta) / choose(is_slope, -pi, pi);
else
    y = besselj(-nu, zeta) + choose(is_slope == is_second, 1, -1) * besselj(nu, zeta);
    y = front * y * choose(is_second, 1, choose(is_slope, -1, 1) / sqrt(3));
end
end
