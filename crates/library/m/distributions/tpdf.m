function y = tpdf(x, df)
%TPDF  The density of Student's t with DF degrees of freedom.
density = @(x, n) choose(n > 1e9, normpdf(x), exp(-(n + 1) / 2 * log1p(x ^ 2 / n) - betaln(n / 2, 0.5)) / root(n));
y = where_valid(density, @(~, n) n > 0, x, df);
end
