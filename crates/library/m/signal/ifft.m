function y = ifft(x, varargin)
%IFFT  The inverse of fft, with its arguments. The result is real if X is conjugate symmetric, or with 'symmetric'.
[x, dim] = transform_operand(x, varargin{:});
y = fourier(x, true, has_option('symmetric', varargin{:}), dim);
end
