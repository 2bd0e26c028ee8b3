function S = sparse_from(i, j, v, m, n)
%SPARSE_FROM  The M-by-N sparse matrix that sums these entries, whose subscripts are in range.
S = assembled(false(m, n, 0), i(:), j(:), v(:));
end

function S = assembled(shape, i, j, v)
coder.inline('never');
[m, n, ~] = size(shape);
[starts, rows, slots] = sparse_pattern(i, j, m, n);
values = sparse_totals(slots, double(v), numel(rows));
if islogical(v)
    values = values ~= 0;
end
S = sparse_nonzero(m, n, starts, rows, values);
end
