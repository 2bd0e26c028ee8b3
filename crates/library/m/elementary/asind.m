function y = asind(x)
%ASIND  Inverse sine, in degrees.
y = asin(x) * (180 / pi);
end
