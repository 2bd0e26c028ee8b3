function y = asec(x)
%ASEC  Inverse secant, in radians.
y = acos(1 ./ x);
end
