function y = unidpdf(k, n)
%UNIDPDF  The probability of K when the whole numbers from 1 to N are equally likely.
y = where_valid(@(k, n) (k >= 1 && k <= n && k == fix(k)) / n, @(~, n) n >= 1 && n == fix(n), k, n);
end
