function n = strlength(text)
%STRLENGTH  The number of characters in text, or in each element of a cell or string array.
%#keeps-strings
n = measure_text(@numel, 0, text);
end
