function y = bessel(f, kind, order, x, is_scaled)
%BESSEL  The Bessel function 'J', 'Y', 'I' or 'K' of each pair of ORDER and X. F gives it for a real X >= 0.
if __iscomplex__(x)
    y = __map__(@(nu, z) complex_bessel(kind, nu, z, is_scaled), double(order), double(x)) + 0;
else
    y = __map__(@(nu, point) extended(f, nu, point, kind == 'J' || kind == 'I'), double(order), double(x));
end
y = __cast__(y, class(zero_of(order, x)));
end

function y = extended(f, nu, x, has_parity)
if x < 0 && ~(has_parity && nu == fix(nu))
    __fault__('fauve:complexResult', 'This Bessel function of a negative number is complex. Pass complex(x).');
end
if isnan(nu + x)
    y = NaN;
else
    y = f(nu, abs(x)) * choose(x < 0, cospi(nu), 1);
end
end
