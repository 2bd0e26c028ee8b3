function found = strmatch(prefix, texts, ~)
%STRMATCH  Which rows or cells of TEXTS begin with PREFIX, or equal it with the option 'exact'.
if nargin > 2
    hits = strcmp(deblank(prefix), cellstr(texts));
else
    hits = startsWith(text_cells(texts), prefix);
end
found = reshape(find(hits), [], 1);
end
