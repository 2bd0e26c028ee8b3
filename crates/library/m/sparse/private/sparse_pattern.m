function [starts, rows, slots] = sparse_pattern(i, j, m, n)
%SPARSE_PATTERN  The compressed columns that hold these places, and the entry that each place goes to.
%#unchecked
coder.inline('never');
count = numel(i);
order = (1:count).';
if ~all(j(1:end - 1) < j(2:end) | j(1:end - 1) == j(2:end) & i(1:end - 1) <= i(2:end))
    % Rows are sorted a digit at a time, as there may be far more of them than entries.
    base = max(2, min(m, 4 * count));
    scale = 1;
    while scale < m
        order = bucket_order(mod(floor((i - 1) / scale), base) + 1, base, order);
        scale = scale * base;
    end
    order = bucket_order(j, n, order);
end
starts = zeros(n + 1, 1);
[rows, slots] = deal(zeros(count, 1));
[entries, row, column] = deal(0);
for place = 1:count
    k = order(place);
    if i(k) ~= row || j(k) ~= column
        [entries, row, column] = deal(entries + 1, i(k), j(k));
        rows(entries) = row;
        starts(column + 1) = starts(column + 1) + 1;
    end
    slots(k) = entries;
end
starts = cumsum(starts, 1) + 1;
rows = rows(1:entries, 1);
end
