function y = acos(x)
%ACOS  Inverse cosine, in radians.
if __iscomplex__(x) || __domain__(x, -1, 1)
    below = sqrt(complex(1 - x));
    above = sqrt(complex(1 + x));
    y = from_parts(2 * atan2(real(below), real(above)), __unary__('Asinh', imag(conj(above) .* below)));
else
    y = __unary__('Acos', x);
end
end
