function y = acosd(x)
%ACOSD  Inverse cosine, in degrees.
y = acos(x) * (180 / pi);
end
