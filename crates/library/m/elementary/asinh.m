function y = asinh(x)
%ASINH  Inverse hyperbolic sine.
if __iscomplex__(x)
    y = 1i * asin(-1i * x);
else
    y = __unary__('Asinh', x);
end
end
