function z = hilbert(x, varargin)
%HILBERT  The analytic signal of a real vector or each column, from a transform of N points.
dim = __dim__(x);
n = argument(1, size(x, dim), varargin{:});
gains = 1 + sign(n - 2 * (0:n - 1)') .* ((0:n - 1)' > 0);
z = ifft(__lanes__(@(v) gains .* v, fft(real(x), n, dim), dim), [], dim);
end
