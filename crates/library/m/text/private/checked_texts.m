function texts = checked_texts(c)
%CHECKED_TEXTS  The cell C, which must hold only text. What follows is then compiled for text alone.
%#preallocated
texts = __full__({''}, size(c));
for k = 1:numel(c)
    texts{k} = checked_text(c{k});
end
end
