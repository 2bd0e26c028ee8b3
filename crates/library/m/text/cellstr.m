function c = cellstr(text)
%CELLSTR  A cell for each row of a character array, without trailing white space, or for each string.
%#preallocated
%#keeps-strings
if isstring(text)
    c = __cellstr__(text);
elseif iscell(text)
    c = checked_texts(text);
elseif surely(size(text, 1) <= 1)
    c = {deblank(checked_text(text))};
else
    c = __full__({''}, max(size(text, 1), 1), 1);
    for k = 1:size(text, 1)
        c{k} = deblank(checked_text(text(k, :)));
    end
end
end
