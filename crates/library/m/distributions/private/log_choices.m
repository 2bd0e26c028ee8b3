function y = log_choices(n, k)
%LOG_CHOICES  The logarithm of the binomial coefficient of scalars; -Inf unless K is a whole number from 0 to N.
y = -Inf;
if k >= 0 && k <= n && k == fix(k)
    y = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
end
end
