function result = numbered_apart(texts, taken, joint)
%NUMBERED_APART  TEXTS, with JOINT and a number after each that repeats an earlier one, or one of those TAKEN.
%#preallocated
names = checked_texts(text_cells(texts));
taken = text_cells(taken);
for k = 1:numel(names)
    [stem, serial] = deal(names{k}, 0);
    while any(strcmp(names{k}, taken(:))) || nnz(strcmp(names{k}, names(1:choose(serial > 0, numel(names), k)))) > 1
        serial = serial + 1;
        names{k} = sprintf('%s%s%d', stem, joint, serial);
    end
end
if isstring(texts)
    result = __strings__(names);
elseif iscell(texts)
    result = names;
else
    result = names{1};
end
end
