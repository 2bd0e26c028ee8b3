function n = height(x)
%HEIGHT  The number of rows.
%#keeps-strings
n = size(x, 1);
end
