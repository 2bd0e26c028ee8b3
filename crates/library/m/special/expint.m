function y = expint(x)
%EXPINT  The integral of exp(-t) / t from X to infinity.
if __iscomplex__(x) || __domain__(x, 0, Inf)
    y = __map__(@(z) integral_from(complex(z), log(complex(z))), double(x)) + 0;
else
    y = __map__(@(z) integral_from(z, __unary__('Log', z)), double(x));
end
y = __cast__(y, class(x));
end

function y = integral_from(x, logarithm)
y = -0.57721566490153286 - logarithm;
if x == Inf
    y = exp(-x);
elseif abs(x) + real(x) > 2
    y = exp(-x) / continued_fraction(x + 1, @(k) -k * k, @(k) x + 2 * k + 1);
else
    term = x;
    for k = 1:25 + 3 * ceil(abs(x))
        y = y + term / k;
        term = -term * x / (k + 1);
    end
end
end
