function x = finv(p, m, n)
%FINV  The inverse of fcdf.
x = where_valid(@(p, m, n) beta_odds(p, m / 2, n / 2, false) * n / m, @(~, m, n) m > 0 && n > 0, p, m, n);
end
