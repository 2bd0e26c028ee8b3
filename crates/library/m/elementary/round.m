function y = round(x, digits, kind)
%ROUND  Rounds to the nearest whole number; halves go away from zero.
%   ROUND(X, N) keeps N decimals, and ROUND(X, N, 'significant') N significant digits.
if nargin == 1
    y = each_part('Round', x);
    return;
end
if nargin > 2 && strcmp(kind, 'significant')
    digits = digits - 1 - floor(log10(abs(x) + (x == 0)));
end
y = __map__(@to_decimals, x, double(digits));
end

function y = to_decimals(x, digits)
scale = 10 ^ abs(digits);
if digits >= 0
    y = each_part('Round', x * scale) / scale;
else
    y = each_part('Round', x / scale) * scale;
end
if ~isfinite(y)
    y = x;
end
end
