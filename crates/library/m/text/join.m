function result = join(parts, delimiter, dim)
%JOIN  Joins the texts of a cell or string matrix along DIM, by default the last extent that is not one.
%#preallocated
%#keeps-strings
if nargin < 2
    delimiter = ' ';
end
c = text_cells(parts);
if isnumeric(delimiter)
    dim = delimiter;
    delimiter = ' ';
elseif nargin < 3
    dim = 1 + (size(c, 2) ~= 1);
end
if dim == 1
    c = c.';
end
result = __full__({''}, size(c, 1), 1);
for k = 1:size(c, 1)
    result{k} = joined_texts(c(k, :), text_cells(delimiter));
end
if dim == 1
    result = result.';
end
if isstring(parts)
    result = __strings__(result);
end
end
