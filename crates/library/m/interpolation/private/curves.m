function Y = curves(y)
%CURVES  A column for each row of Y, or one for a vector.
if isvector(y)
    Y = y(:);
else
    Y = y.';
end
end
