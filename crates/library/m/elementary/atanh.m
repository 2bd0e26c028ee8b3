function y = atanh(x)
%ATANH  Inverse hyperbolic tangent.
if __iscomplex__(x) || __domain__(x, -1, 1)
    w = (1 + x) ./ (1 - x);
    y = from_parts(log(abs(w)) / 2, angle(w) / 2);
else
    y = __unary__('Atanh', x);
end
end
