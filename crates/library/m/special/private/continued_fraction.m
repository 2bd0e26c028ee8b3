function y = continued_fraction(y, numerator, denominator)
%CONTINUED_FRACTION  Y + a(1) / (b(1) + a(2) / (b(2) + ...)), by Lentz's method.
tiny = 1e-300;
c = y;
d = 0;
for k = 1:100000
    d = denominator(k) + numerator(k) * d;
    c = denominator(k) + numerator(k) / c;
    d = 1 / choose(d == 0, tiny, d);
    c = choose(c == 0, tiny, c);
    y = y * c * d;
    if ~(abs(c * d - 1) > eps)
        break;
    end
end
end
