function y = gampdf(x, a, varargin)
%GAMPDF  The gamma density with shape A and scale B (1).
density = @(x, a, b) choose(x < 0 || x == Inf, 0, exp(log_power(x / b, a - 1) - x / b - gammaln(a)) / b);
y = where_valid(density, @(~, a, b) a >= 0 && b > 0, x, a, parameter(1, 1, varargin{:}));
end
