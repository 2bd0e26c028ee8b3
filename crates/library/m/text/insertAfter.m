function text = insertAfter(text, mark, new)
%INSERTAFTER  Puts NEW after a position, or after each occurrence of a pattern.
%#keeps-strings
if isnumeric(mark)
    text = map_text(@(row) [row(1:mark), char(new), row(mark + 1:end)], text);
else
    text = replace(text, mark, [char(mark), char(new)]);
end
end
