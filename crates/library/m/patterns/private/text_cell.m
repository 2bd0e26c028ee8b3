function texts = text_cell(text)
%TEXT_CELL  One text, a string array or a cell of texts, as a cell.
if iscell(text)
    texts = text;
elseif isa(text, 'string')
    texts = __cellstr__(text);
else
    texts = {text};
end
end
