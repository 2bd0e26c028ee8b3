function text = strtrim(text)
%STRTRIM  Removes white space from both ends of text, or of each element of a cell or string array.
%#keeps-strings
text = map_text(@(block) trimmed(block, isspace(block), true, true), text);
end
