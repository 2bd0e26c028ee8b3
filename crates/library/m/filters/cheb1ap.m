function [z, p, k] = cheb1ap(n, ripple)
%CHEB1AP  The zeros, poles and gain of the analogue Chebyshev low-pass with a RIPPLE in decibels in its passband.
[z, p] = buttap(n);
stretch = asinh(1 / ripple_factor(ripple)) / n;
p = complex(sinh(stretch) * real(p), cosh(stretch) * imag(p));
k = real(prod(-p, 1)) * db2mag(-ripple * (mod(n, 2) == 0));
end
