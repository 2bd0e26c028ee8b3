function T = cell2table(C, varargin)
%CELL2TABLE  A table of the columns of a cell. Those of scalars or strings are joined. Takes array2table's options.
columns = {};
for k = 1:size(C, 2)
    columns{k} = joined_column(C(:, k));
end
T = table.of_columns(numbered_names(inputname(1), size(C, 2)), columns, varargin{:});
end
