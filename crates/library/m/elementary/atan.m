function y = atan(x)
%ATAN  Inverse tangent, in radians.
if __iscomplex__(x)
    y = -1i * atanh(1i * x);
else
    y = __unary__('Atan', x);
end
end
