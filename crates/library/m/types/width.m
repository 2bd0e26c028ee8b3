function n = width(x)
%WIDTH  The number of columns.
%#keeps-strings
n = size(x, 2);
end
