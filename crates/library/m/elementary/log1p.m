function y = log1p(x)
%LOG1P  log(1 + X), accurate for small X.
if __iscomplex__(x) || __domain__(x, -1, Inf)
    a = real(x);
    y = from_parts(__unary__('Log1p', a .* (2 + a) + imag(x) .^ 2) / 2, angle(1 + x));
else
    y = __unary__('Log1p', x);
end
end
