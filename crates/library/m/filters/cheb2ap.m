function [z, p, k] = cheb2ap(n, attenuation)
%CHEB2AP  The zeros, poles and gain of the analogue Chebyshev low-pass with an ATTENUATION in decibels in its stopband.
[~, p] = buttap(n);
z = 1i ./ imag(p(1:n - mod(n, 2), 1));
stretch = asinh(ripple_factor(attenuation)) / n;
p = 1 ./ complex(sinh(stretch) * real(p), cosh(stretch) * imag(p));
k = real(prod(-p, 1) / prod(-z, 1));
end
