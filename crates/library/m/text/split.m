function parts = split(text, delimiter)
%SPLIT  A column of the parts of TEXT between delimiters, by default white space. Several texts give a row each.
%#keeps-strings
if nargin < 2
    delimiters = white_space();
else
    delimiters = text_cells(delimiter);
end
texts = text_cells(text);
parts = split_text(texts{1}, delimiters, false);
for k = 2:numel(texts)
    parts(k, :) = split_text(texts{k}, delimiters, false);
end
if isscalar(texts)
    parts = parts.';
elseif isrow(texts)
    parts = reshape(parts, 1, numel(texts), []);
end
if isstring(text)
    parts = __strings__(parts);
end
end
