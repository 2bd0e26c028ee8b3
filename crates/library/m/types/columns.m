function n = columns(x)
%COLUMNS  The number of columns (Octave).
%#keeps-strings
n = size(x, 2);
end
