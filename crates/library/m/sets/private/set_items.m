function items = set_items(x, other, by_rows)
%SET_ITEMS  X with one item to a row. Text becomes a cell, unless both it and the OTHER operand are characters.
if isstring(x) || (ischar(x) && (iscell(other) || isstring(other)))
    x = text_cells(x);
elseif iscell(x)
    x = checked_texts(x);
elseif isnumeric(x) && (iscell(other) || isstring(other)) && isempty(x)
    x = __full__({''}, 0, 1);
end
if by_rows
    items = x;
else
    items = x(:);
end
end
