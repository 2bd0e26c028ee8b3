function B = subsref(S, step)
%SUBSREF  A part of a sparse matrix. A single element is a full scalar, so that loops over them are fast.
subs = sparse_subscripts(step);
[m, n] = size(S);
if numel(subs) == 2
    I = sparse_picked(1:m, subs{1});
    J = sparse_picked(1:n, subs{2});
    if surely(isscalar(I) && isscalar(J))
        B = sparse_element(S.starts, S.rows, S.values, I, J);
    elseif surely(strcmp(subs{1}, ':'))
        [starts, from] = of_columns(S.starts, J);
        B = sparse_matrix(m, numel(J), starts, S.rows(from), S.values(from));
    else
        [i, j, from] = of_block(S.starts, S.rows, m, I, J);
        B = sparse_from(i, j, S.values(from), numel(I), numel(J));
    end
elseif surely(strcmp(subs{1}, ':'))
    B = reshape(S, [], 1);
else
    places = reshape(1:m * n, m, n);
    places = places(sparse_subscript(subs{1})) - 1;
    [starts, rows, values] = deal(S.starts, S.rows, S.values);
    B = sparse_unless_scalar(__map__(@(k) sparse_element(starts, rows, values, mod(k, m) + 1, floor(k / m) + 1), places));
end
end

function [new_starts, from] = of_columns(starts, J)
%#unchecked
coder.inline('never');
new_starts = ones(numel(J) + 1, 1);
for j = 1:numel(J)
    new_starts(j + 1) = new_starts(j) + starts(J(j) + 1) - starts(J(j));
end
from = zeros(new_starts(end) - 1, 1);
for j = 1:numel(J)
    for p = new_starts(j):new_starts(j + 1) - 1
        from(p) = starts(J(j)) + p - new_starts(j);
    end
end
end

function [i, j, from] = of_block(starts, rows, m, I, J)
% A few rows are searched for in each column; otherwise each entry looks up where its row goes.
coder.inline('never');
[i, j, from] = deal(zeros(0, 1));
is_few = numel(I) * numel(J) <= m;
[order, first] = bucket_order(I, m * ~is_few, (1:numel(I) * ~is_few).');
for column = 1:numel(J)
    for row = 1:numel(I) * is_few
        [p, found] = sparse_search(starts, rows, I(row), J(column));
        if found
            i(end + 1, 1) = row;
            j(end + 1, 1) = column;
            from(end + 1, 1) = p;
        end
    end
    for p = starts(J(column)):starts(J(column) + ~is_few) - 1
        for q = first(rows(p)):first(rows(p) + 1) - 1
            i(end + 1, 1) = order(q);
            j(end + 1, 1) = column;
            from(end + 1, 1) = p;
        end
    end
end
end
