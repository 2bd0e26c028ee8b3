function y = binopdf(k, n, p)
%BINOPDF  The probability of K successes in N trials, each with probability P.
mass = @(k, n, p) choose(k < 0 || k > n, 0, exp(log_choices(n, k) + log_power(p, k) + log_power(1 - p, n - k)));
y = where_valid(mass, @(~, n, p) n >= 0 && n == fix(n) && p >= 0 && p <= 1, k, n, p);
end
