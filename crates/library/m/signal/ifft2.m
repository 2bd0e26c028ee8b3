function y = ifft2(x, varargin)
%IFFT2  The inverse of fft2, with its arguments. 'symmetric' takes X as conjugate symmetric.
if nargin > 2
    x = transform_operand(transform_operand(x, varargin{1}, 1), varargin{2}, 2);
end
y = fourier(as_float(x), true, has_option('symmetric', varargin{:}), 1, 2);
end
