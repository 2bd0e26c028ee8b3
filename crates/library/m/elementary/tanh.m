function y = tanh(x)
%TANH  Hyperbolic tangent.
if __iscomplex__(x)
    h = __unary__('Tanh', real(x));
    t = tan(imag(x));
    y = complex(h, t) ./ complex(1, h .* t);
else
    y = __unary__('Tanh', x);
end
end
