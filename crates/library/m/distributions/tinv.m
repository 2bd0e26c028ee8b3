function x = tinv(p, df)
%TINV  The inverse of tcdf.
x = where_valid(@inverse, @(~, n) n > 0, p, df);
end

function x = inverse(p, n)
if n > 1e9
    x = norminv(p);
else
    x = sign(p - 0.5) * root(n * beta_odds(2 * min(p, 1 - p), 0.5, n / 2, true));
end
end
