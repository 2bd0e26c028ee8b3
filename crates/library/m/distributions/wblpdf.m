function y = wblpdf(x, varargin)
%WBLPDF  The Weibull density with scale A (1) and shape B (1).
density = @(x, a, b) choose(x < 0 || x == Inf, 0, b / a * exp(log_power(x / a, b - 1) - abs(x / a) ^ b));
y = where_valid(density, @(~, a, b) a > 0 && b > 0, x, parameter(1, 1, varargin{:}), parameter(2, 1, varargin{:}));
end
