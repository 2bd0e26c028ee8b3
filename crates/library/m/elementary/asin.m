function y = asin(x)
%ASIN  Inverse sine, in radians.
if __iscomplex__(x) || __domain__(x, -1, 1)
    below = sqrt(complex(1 - x));
    above = sqrt(complex(1 + x));
    y = from_parts(atan2(real(x), real(below .* above)), __unary__('Asinh', imag(conj(below) .* above)));
else
    y = __unary__('Asin', x);
end
end
