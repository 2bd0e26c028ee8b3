function y = expm1(x)
%EXPM1  exp(X) - 1, accurate for small X.
if __iscomplex__(x)
    a = real(x);
    b = imag(x);
    y = from_parts(__unary__('Expm1', a) .* cos(b) - 2 * sin(b / 2) .^ 2, exp(a) .* sin(b));
else
    y = __unary__('Expm1', x);
end
end
