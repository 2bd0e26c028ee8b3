function [starts, rows, from_a, from_b] = sparse_merge(a_starts, a_rows, b_starts, b_rows)
%SPARSE_MERGE  The union of two patterns, and for each of its entries the entry of each side, or 0.
%#unchecked
coder.inline('never');
starts = ones(numel(a_starts), 1);
[rows, from_a, from_b] = deal(zeros(numel(a_rows) + numel(b_rows), 1));
[a, b, count] = deal(1, 1, 0);
for j = 2:numel(starts)
    while a < a_starts(j) || b < b_starts(j)
        takes_a = a < a_starts(j) && (b >= b_starts(j) || a_rows(a) <= b_rows(b));
        takes_b = b < b_starts(j) && (a >= a_starts(j) || b_rows(b) <= a_rows(a));
        count = count + 1;
        if takes_a
            [rows(count), from_a(count), a] = deal(a_rows(a), a, a + 1);
        end
        if takes_b
            [rows(count), from_b(count), b] = deal(b_rows(b), b, b + 1);
        end
    end
    starts(j) = count + 1;
end
[rows, from_a, from_b] = deal(rows(1:count, 1), from_a(1:count, 1), from_b(1:count, 1));
end
