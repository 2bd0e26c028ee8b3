function result = map_text(f, text)
%MAP_TEXT  Applies F, from characters to characters, to TEXT or to each element of a cell or string array.
if isstring(text)
    result = __strings__(each_cell(f, __cellstr__(text)));
elseif iscell(text)
    result = each_cell(f, text);
else
    result = f(checked_text(text));
end
end

function result = each_cell(f, texts)
%#preallocated
result = __full__({''}, size(texts));
for k = 1:numel(texts)
    result{k} = f(checked_text(texts{k}));
end
end
