function y = czt(x, varargin)
%CZT  CZT(X, M, W, A) is the z-transform of a vector or each column at the M points A * W .^ -(0:M - 1).
X = choose(isrow(x), x(:), as_matrix(x));
n = size(X, 1);
m = argument(1, n, varargin{:});
chirp_at = @(k) exp(log(complex(argument(2, exp(-2i * pi / m), varargin{:}))) * k .^ 2 / 2);
k = (0:n - 1)';
y = fourier_convolution(X .* complex(argument(3, 1, varargin{:})) .^ -k .* chirp_at(k), 1 ./ chirp_at((1 - n:m - 1)'));
y = y(n:n + m - 1, :) .* chirp_at((0:m - 1)');
if isrow(x)
    y = y.';
end
end
