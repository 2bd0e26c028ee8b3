function y = acot(x)
%ACOT  Inverse cotangent, in radians.
y = atan(1 ./ x);
end
