function text = replace(text, old, new)
%REPLACE  Replaces each of the texts OLD with NEW, which is one text or has one for each, without overlap.
%#keeps-strings
text = map_text(@(row) replaced(row, text_cells(old), text_cells(new)), text);
end

function text = replaced(text, old, new)
[parts, found] = split_text(text, old, false);
if ~isscalar(new)
    [~, which] = ismember(found, old);
    new = new(which);
end
text = joined_texts(parts, new);
end
