function y = fliplr(x)
%FLIPLR  Reverses the order of the columns.
%#keeps-strings
y = flip(x, 2);
end
