function n = rows(x)
%ROWS  The number of rows (Octave).
%#keeps-strings
n = size(x, 1);
end
