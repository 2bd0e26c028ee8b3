function y = sinint(x)
%SININT  The integral of sin(t) / t from 0 to the real X.
y = __map__(@(point) choose(point == 0, 0, sign(point) * (imag(expint(1i * abs(point))) + pi / 2)), double(x));
end
