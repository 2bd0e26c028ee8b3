function [x, removed] = without_marked(x, marks, least, varargin)
%WITHOUT_MARKED  X without the rows, or along a given dimension the columns, that have at LEAST so many MARKS.
dim = leading_dimension(x, varargin{:});
removed = sum(marks, 3 - dim) >= least;
x = take(x, find(~removed), dim);
end
