function S = subsasgn(S, step, B)
%SUBSASGN  Assigns to a part of a sparse matrix, which grows if it must, or deletes rows or columns.
subs = sparse_subscripts(step);
if surely(size(B, 1) == 0 && size(B, 2) == 0)
    S = deleted(S, subs);
    return;
end
[m, n] = size(S);
if numel(subs) == 2
    I = positions(subs{1}, where(m == 0 && n == 0, size(B, 1), m));
    J = positions(subs{2}, where(m == 0 && n == 0, size(B, 2), n));
elseif surely(n == 1)
    [I, J] = deal(positions(subs{1}, m), 1);
elseif surely(m == 1)
    [I, J] = deal(1, positions(subs{1}, n));
else
    S = with_listed(S, positions(subs{1}, m * n), full(B));
    return;
end
[m, n] = deal(reach(I, m), reach(J, n));
if surely(isscalar(I) && isscalar(J) && numel(B) <= 1)
    B = reshape(full(B), 1, 1);
    [starts, rows, values] = with_element(S.starts, S.rows, [S.values; B([], 1)], I, J, B);
    S = sparse_matrix(m, n, starts, rows, values);
    return;
end
if isscalar(B)
    [i, j, v] = repeated(reshape(full(B), 1, 1), numel(I), numel(J));
elseif numel(B) == numel(I) * numel(J) && (size(B, 1) == numel(I) || (isvector(B) && (isscalar(I) || isscalar(J))))
    [i, j, v] = sparse_entries(reshape(sparse(B), numel(I), numel(J)));
else
    mismatch();
end
[kept, added] = surviving(S.starts, S.rows, I, J, i, j, m, n);
[old_i, old_j, old_v] = sparse_entries(S);
[starts, rows] = sparse_pattern(old_i(kept), old_j(kept), m, n);
S = overwritten(sparse_matrix(m, n, starts, rows, old_v(kept)), I(i(added)), J(j(added)), v(added));
end

function mismatch()
__fault__('MATLAB:subsassigndimmismatch', 'Unable to perform assignment because the left and right sides have different sizes.');
end

function list = positions(subscript, extent)
if surely(strcmp(subscript, ':'))
    list = (1:extent).';
else
    list = sparse_picked(1:2^46, subscript);
end
end

function extent = reach(list, extent)
for k = 1:numel(list)
    extent = max(extent, list(k));
end
end

function [i, j, v] = repeated(value, m, n)
place = (0:m * n * (value ~= 0) - 1).';
[i, j, v] = deal(mod(place, m) + 1, floor(place / m) + 1, repmat(value, numel(place), 1));
end

function [kept, added] = surviving(starts, rows, I, J, i, j, m, n)
% The old entries outside the block, and the new ones that a repeated subscript does not overwrite.
coder.inline('never');
last_row = zeros(m, 1);
last_row(I) = 1:numel(I);
last_column = zeros(n, 1);
last_column(J) = 1:numel(J);
kept = last_row(rows) == 0 | last_column(sparse_columns(starts)) == 0;
added = last_row(I(i)) == i & last_column(J(j)) == j;
end

function S = with_listed(S, places, v)
[m, n] = size(S);
if ~isscalar(v) && numel(v) ~= numel(places)
    mismatch();
end
last = reach(places, m * n);
if last > m * n
    if m > 1 && n ~= 1
        __fault__('MATLAB:indexed_matrix_cannot_be_resized', 'Attempt to grow array along ambiguous dimension.');
    end
    [m, n] = deal(where(m > 1, last, 1), where(m > 1, 1, last));
end
S = sparse_matrix(m, n, S.starts(min(1:n + 1, end)), S.rows, S.values);
S = overwritten(S, mod(places - 1, m) + 1, floor((places - 1) / m) + 1, v(min((1:numel(places)).', end)));
end

function S = overwritten(S, i, j, v)
coder.inline('never');
[m, n] = size(S);
[new_starts, new_rows, slots] = sparse_pattern(i(:), j(:), m, n);
[starts, rows, from_old, from_new] = sparse_merge(S.starts, S.rows, new_starts, new_rows);
sources = zeros(numel(new_rows), 1);
sources(slots) = nnz(S) + (1:numel(slots));
from_old(from_new > 0) = sources(from_new(from_new > 0));
values = [S.values; v(:)];
S = sparse_nonzero(m, n, starts, rows, values(from_old));
end

function [starts, rows, values] = with_element(starts, rows, values, i, j, value)
coder.inline('never');
for column = numel(starts):j
    starts(column + 1, 1) = starts(column);
end
[p, found] = sparse_search(starts, rows, i, j);
if value == 0
    if found
        rows(p, :) = [];
        values(p, :) = [];
        starts(j + 1:end) = starts(j + 1:end) - 1;
    end
    return;
end
if ~found
    rows(end + 1, 1) = i;
    values(end + 1, 1) = value;
    for q = numel(rows):-1:p + 1
        rows(q, 1) = rows(q - 1);
        values(q, 1) = values(q - 1);
    end
    rows(p, 1) = i;
    starts(j + 1:end) = starts(j + 1:end) + 1;
end
values(p, 1) = value;
end

function S = deleted(S, subs)
[m, n] = size(S);
if numel(subs) == 1
    whole = full(S);
    whole(subs{1}) = [];
    S = sparse(whole);
elseif surely(strcmp(subs{1}, ':'))
    S = subsref(S, substruct('()', {':', remaining(n, subs{2})}));
elseif surely(strcmp(subs{2}, ':'))
    S = subsref(S, substruct('()', {remaining(m, subs{1}), ':'}));
elseif ~isempty(subs{1}) && ~isempty(subs{2})
    __fault__('MATLAB:subsdeldimmismatch', 'A null assignment can have only one non-colon index.');
end
end

function kept = remaining(extent, subscript)
kept = 1:extent;
kept(:, sparse_subscript(subscript)) = [];
end
