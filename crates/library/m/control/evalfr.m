function H = evalfr(system, s)
%EVALFR  The value of a model's transfer function at the point S.
coder.inline('never');
if isa(system, 'ss')
    [A, B, C, D] = ssdata(system);
    H = C * ((s * eye(size(A)) - A) \ B) + D;
else
    [numerator, denominator] = tfdata(system, 'v');
    H = polyval(numerator, s) / polyval(denominator, s);
end
end
