function y = betapdf(x, a, b)
%BETAPDF  The beta density.
density = @(x, a, b) choose(x < 0 || x > 1, 0, exp(log_power(x, a - 1) + log_power(1 - x, b - 1) - betaln(a, b)));
y = where_valid(density, @(~, a, b) a > 0 && b > 0, x, a, b);
end
