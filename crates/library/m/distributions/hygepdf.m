function y = hygepdf(k, total, marked, n)
%HYGEPDF  The probability of K of the MARKED items among N drawn from a TOTAL without replacement.
mass = @(k, total, marked, n) exp(log_choices(marked, k) + log_choices(total - marked, n - k) - log_choices(total, n));
y = where_valid(mass, @(~, total, marked, n) min(marked, n) >= 0 && max(marked, n) <= total, k, total, marked, n);
end
