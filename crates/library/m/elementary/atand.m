function y = atand(x)
%ATAND  Inverse tangent, in degrees.
y = atan(x) * (180 / pi);
end
