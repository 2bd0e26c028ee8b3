function y = acosh(x)
%ACOSH  Inverse hyperbolic cosine.
if __iscomplex__(x) || __domain__(x, 1, Inf)
    below = sqrt(complex(x - 1));
    above = sqrt(complex(x + 1));
    y = from_parts(__unary__('Asinh', real(conj(below) .* above)), 2 * atan2(imag(below), real(above)));
else
    y = __unary__('Acosh', x);
end
end
