function y = sinh(x)
%SINH  Hyperbolic sine.
if __iscomplex__(x)
    y = from_parts(__unary__('Sinh', real(x)) .* cos(imag(x)), __unary__('Cosh', real(x)) .* sin(imag(x)));
else
    y = __unary__('Sinh', x);
end
end
