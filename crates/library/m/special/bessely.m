function y = bessely(order, x, scaled)
%BESSELY  The Bessel function of the second kind, of real order. A third argument scales it as for besselj.
y = bessel(@(nu, point) cylinder_function(nu, point, true), 'Y', order, x, nargin > 2 && scaled);
end
