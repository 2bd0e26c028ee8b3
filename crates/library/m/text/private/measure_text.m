function result = measure_text(f, sample, text)
%MEASURE_TEXT  Applies F, from characters to a scalar like SAMPLE, to TEXT or each element of a cell or string array.
%#preallocated
if ischar(text)
    result = f(text);
    return;
end
texts = text_cells(text);
result = __full__(sample, size(texts));
for k = 1:numel(texts)
    result(k) = f(checked_text(texts{k}));
end
end
