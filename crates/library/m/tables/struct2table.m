function T = struct2table(S)
%STRUCT2TABLE  A table with a row for each element of a struct array, or with the columns that are a struct's fields.
if isscalar(S)
    T = table.of_columns(fieldnames(S), struct2cell(S));
else
    T = cell2table(reshape(struct2cell(S(:)), [], numel(S)).', 'VariableNames', fieldnames(S));
end
end
