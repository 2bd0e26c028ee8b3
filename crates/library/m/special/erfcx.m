function y = erfcx(x)
%ERFCX  exp(X .^ 2) .* erfc(X), without overflow.
y = __cast__(__map__(@scaled, double(x)), class(x));
end

function y = scaled(x)
if x < 6
    y = exp(x * x) * erfc(x);
    return;
end
fraction = x;
for k = 24:-1:1
    fraction = x + k / 2 / fraction;
end
y = 1 / (sqrt(pi) * fraction);
end
