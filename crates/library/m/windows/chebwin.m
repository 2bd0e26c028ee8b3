function w = chebwin(n, varargin)
%CHEBWIN  A column of N weights of the Dolph-Chebyshev window, whose side lobes are so many decibels (100) down.
k = 0:n - 1;
x = cosh(acosh(db2mag(argument(1, 100, varargin{:}))) / max(n - 1, 1)) * cospi(k / n);
spectrum = real(cos((n - 1) * acos(complex(x))));
w = real(fft(spectrum .* exp(1i * pi * k * (n - 1) / n))).';
w = w / max(w);
end
