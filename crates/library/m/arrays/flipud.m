function y = flipud(x)
%FLIPUD  Reverses the order of the rows.
%#keeps-strings
y = flip(x, 1);
end
