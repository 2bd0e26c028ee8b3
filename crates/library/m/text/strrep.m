function text = strrep(text, old, new)
%STRREP  Replaces each occurrence of OLD with NEW, in text or in each element of a cell or string array.
%#keeps-strings
text = map_text(@(row) __service__('strrep', 'pure', {'text'}, row, char(old), char(new)), text);
end
