function y = nbinpdf(k, r, p)
%NBINPDF  The probability of K failures before R successes, each with probability P.
mass = @(k, r, p) exp(log_power(p, r) + log_power(1 - p, k) - betaln(r, abs(k) + 1)) / (k + r);
y = where_valid(@(k, r, p) choose(k < 0 || k ~= fix(k), 0, mass(k, r, p)), @(~, r, p) r > 0 && p > 0 && p <= 1, ...
    k, r, p);
end
