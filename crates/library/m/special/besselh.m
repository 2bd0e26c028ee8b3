function y = besselh(order, kind, x, scaled)
%BESSELH  The Hankel function J + i * Y, or J - i * Y for BESSELH(NU, 2, X). A fourth argument of 1 removes its wave.
if nargin < 3
    [kind, x] = deal(1, kind);
end
is_scaled = nargin > 3 && scaled;
y = __map__(@(nu, z) complex_bessel(choose(kind == 1, '+', '-'), nu, complex(z), is_scaled), double(order), double(x));
y = __cast__(y, class(zero_of(order, x)));
end
