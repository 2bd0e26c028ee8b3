function T = array2table(A, varargin)
%ARRAY2TABLE  A table of the columns of a matrix. Takes 'VariableNames' and 'RowNames'.
%#keeps-strings
T = table.of_columns(numbered_names(inputname(1), size(A, 2)), num2cell(A, 1), varargin{:});
end
