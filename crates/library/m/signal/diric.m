function y = diric(x, n)
%DIRIC  The periodic sinc function sin(N * X / 2) ./ (N * sin(X / 2)).
y = where(abs(sin(x / 2)) < 1e-12, cospi(round(x / (2 * pi)) * (n - 1)), sin(n * x / 2) ./ (n * sin(x / 2)));
end
