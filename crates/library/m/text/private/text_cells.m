function c = text_cells(text)
%TEXT_CELLS  TEXT as a cell of character rows. Unlike cellstr, it keeps trailing white space.
if isstring(text)
    c = __cellstr__(text);
elseif iscell(text)
    c = text;
elseif size(text, 1) <= 1
    c = {checked_text(text)};
else
    c = arrayfun(@(k) checked_text(text(k, :)), (1:size(text, 1))', 'UniformOutput', false);
end
end
