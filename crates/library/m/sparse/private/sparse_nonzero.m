function S = sparse_nonzero(m, n, starts, rows, values)
%SPARSE_NONZERO  The sparse matrix with these compressed columns, less the entries that are zero.
[starts, rows, values] = without_zeros(starts(:), rows(:), values(:));
S = sparse_matrix(m, n, starts, rows, values);
end

function [starts, rows, values] = without_zeros(starts, rows, values)
%#unchecked
coder.inline('never');
if all(values ~= 0)
    return;
end
count = 0;
first = 1;
for j = 1:numel(starts) - 1
    for p = first:starts(j + 1) - 1
        if values(p) ~= 0
            count = count + 1;
            rows(count) = rows(p);
            values(count) = values(p);
        end
    end
    first = starts(j + 1);
    starts(j + 1) = count + 1;
end
rows = rows(1:count, 1);
values = values(1:count, 1);
end
