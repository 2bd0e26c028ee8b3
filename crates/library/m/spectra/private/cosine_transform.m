function y = cosine_transform(x, is_inverse, varargin)
%COSINE_TRANSFORM  dct or idct, through a Fourier transform of the same length.
dim = argument(2, __dim__(x), varargin{:});
if nargin > 2 && ischar(varargin{end}) || nargin > 4
    __fault__('fauve:dct:type', 'Only the second type is supported.');
end
n = argument(1, size(x, dim), varargin{:});
X = postpad(lane_columns(as_float(x), dim), n, 0, 1);
Y = of_columns(real(X), is_inverse);
if __iscomplex__(X)
    Y = Y + 1i * of_columns(imag(X), is_inverse);
end
[before, ~, after] = around(x, dim);
sizes = extents(x, __rank__(x));
for d = coder.unroll(1:numel(sizes))
    sizes{d} = choose(d == dim, n, sizes{d});
end
y = reshape(permute(reshape(Y, n, before, after), [2, 1, 3]), sizes{:});
end

function Y = of_columns(X, is_inverse)
coder.inline('never');
n = size(X, 1);
weights = root((2 - ((1:n)' == 1)) / n) .* exp(-0.5i * pi * (0:n - 1)' / n);
order = [1:2:n, n - mod(n, 2):-2:2];
if is_inverse
    Y = X;
    Y(order, :) = real(fft(weights .* X, [], 1));
else
    Y = real(weights .* fft(X(order, :), [], 1));
end
end
