% Ten element-wise operations, on two sizes with different numbers.
f = @(x, a) abs(cos(sqrt(x .* x + a) * 2 - x) / 3 + 1) .^ 2;
for n = [300 500]
    x = rand(n, 2);
    assert(double(f(gdouble(x), n)), f(x, n), 1e-12);
end
fprintf('%d form\n', ginfo().Forms);
