function j = sparse_columns(starts)
%SPARSE_COLUMNS  The column of each entry.
%#unchecked
coder.inline('never');
j = zeros(starts(end) - 1, 1);
for column = 1:numel(starts) - 1
    for p = starts(column):starts(column + 1) - 1
        j(p) = column;
    end
end
end
