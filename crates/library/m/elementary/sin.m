function y = sin(x)
%SIN  Sine, of radians.
if __iscomplex__(x)
    y = from_parts(__unary__('Sin', real(x)) .* __unary__('Cosh', imag(x)), ...
        __unary__('Cos', real(x)) .* __unary__('Sinh', imag(x)));
else
    y = __unary__('Sin', x);
end
end
