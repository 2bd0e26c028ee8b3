function y = acsc(x)
%ACSC  Inverse cosecant, in radians.
y = asin(1 ./ x);
end
