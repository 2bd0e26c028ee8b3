function y = fpdf(x, m, n)
%FPDF  The density of the F distribution with M and N degrees of freedom.
density = @(x, m, n) betapdf(1 / (1 + n / (m * x)), m / 2, n / 2) * m * n / (n + m * x) ^ 2;
y = where_valid(@(x, m, n) choose(x < 0, 0, density(x, m, n)), @(~, m, n) m > 0 && n > 0, x, m, n);
end
