function lists = label_lists(L, count)
%LABEL_LISTS  A row of cells with the positions of each label from 1 to COUNT.
%#preallocated
coder.inline('never');
at = find(L(:) >= 1);
[labels, order] = sort(floor(double(L(at))), 1);
last = cumsum([0; bin_counts(labels, count)], 1);
lists = cell(1, count);
for k = 1:count
    lists{k} = at(order(last(k) + 1:last(k + 1), 1), 1);
end
end
