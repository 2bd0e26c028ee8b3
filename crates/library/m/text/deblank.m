function text = deblank(text)
%DEBLANK  Removes white space and null characters from the end of text, or of each element of a cell or string array.
%#keeps-strings
text = map_text(@(block) trimmed(block, isspace(block) | block == 0, false, true), text);
end
