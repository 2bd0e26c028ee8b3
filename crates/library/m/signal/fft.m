function y = fft(x, varargin)
%FFT  The discrete Fourier transform, of any length. FFT(X, N, DIM) first pads or cuts dimension DIM to N.
[x, dim] = transform_operand(x, varargin{:});
y = fourier(x, false, false, dim);
end
