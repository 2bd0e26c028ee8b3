function x = double(s)
%DOUBLE  The number that each string spells, or NaN.
x = measure_text(@str2double, 0, s);
end
