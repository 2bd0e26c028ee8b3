function y = cosh(x)
%COSH  Hyperbolic cosine.
if __iscomplex__(x)
    y = from_parts(__unary__('Cosh', real(x)) .* cos(imag(x)), __unary__('Sinh', real(x)) .* sin(imag(x)));
else
    y = __unary__('Cosh', x);
end
end
