function y = besselj(order, x, scaled)
%BESSELJ  The Bessel function of the first kind, of real order. BESSELJ(NU, X, 1) is multiplied by exp(-abs(imag(X))).
y = bessel(@(nu, point) cylinder_function(nu, point, false), 'J', order, x, nargin > 2 && scaled);
end
