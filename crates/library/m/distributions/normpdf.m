function y = normpdf(x, varargin)
%NORMPDF  The normal density, for mean MU (0) and standard deviation SIGMA (1).
sigma = parameter(2, 1, varargin{:});
y = exp(-0.5 * ((x - parameter(1, 0, varargin{:})) ./ sigma) .^ 2) ./ (sqrt(2 * pi) * where(sigma > 0, sigma, NaN));
end
