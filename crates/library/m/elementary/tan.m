function y = tan(x)
%TAN  Tangent, of radians.
if __iscomplex__(x)
    t = __unary__('Tan', real(x));
    h = __unary__('Tanh', imag(x));
    y = complex(t, h) ./ complex(1, -t .* h);
else
    y = __unary__('Tan', x);
end
end
