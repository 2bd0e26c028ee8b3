function text = stack_rows(blocks, keeps_empty)
%STACK_ROWS  The character matrices of a cell, one below another and padded with spaces.
%   With KEEPS_EMPTY an empty one gives a blank row.
text = __service__('stack_rows', 'pure', {'char(:,:)'}, blocks, keeps_empty);
end
