function text = char(s)
%CHAR  The characters of a string, or a padded row for each of several.
texts = __cellstr__(s);
if isscalar(texts)
    text = texts{1};
else
    text = stack_rows(texts, true);
end
end
