function text = strjoin(parts, delimiter)
%STRJOIN  Joins the texts of a cell or string array with DELIMITER, by default a space. Escapes such as \n count.
%   A cell of delimiters has one for each gap.
%#keeps-strings
if nargin < 2
    delimiter = ' ';
end
if ~iscell(parts) && ~isstring(parts)
    __fault__('MATLAB:strjoin:InvalidCellType', 'The parts must be a cell array of text, or strings.');
end
if is_one_text(delimiter)
    gaps = {unescaped(char(delimiter))};
else
    gaps = text_cells(delimiter);
end
text = joined_texts(text_cells(parts), gaps);
if isstring(parts)
    text = string(text);
end
end
