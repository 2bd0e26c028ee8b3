function y = fft2(x, m, n)
%FFT2  The Fourier transform along the first two dimensions, which FFT2(X, M, N) first pads or cuts.
if nargin > 1
    x = transform_operand(transform_operand(x, m, 1), n, 2);
end
y = fourier(as_float(x), false, false, 1, 2);
end
