function [L, U, order] = sparse_lu(n, starts, rows, values, threshold, drop)
%SPARSE_LU  Gilbert and Peierls's elimination: A(ORDER, :) = L * U for a square matrix of compressed columns.
%   L and U are structs of starts, rows and values. A column's rows are in no order, but the diagonal comes first
%   in L and last in U, even if it is zero. The diagonal is the pivot unless it is below THRESHOLD times the best.
%   An element below DROP times the length of A's column is left out.
%#unchecked
coder.inline('never');
zero = sparse_zero(values);
L = struct('starts', ones(n + 1, 1), 'rows', zeros(n + 1, 1), 'values', __full__(zero, n + 1, 1));
U = L;
order = zeros(n, 1);
step_of = zeros(n, 1);
x = __full__(zero, n, 1);
search = struct('seen', order, 'found', order, 'path', order, 'next', order);
spare = 1;
for j = 1:n
    top = n + 1;
    for p = starts(j):starts(j + 1) - 1
        x(rows(p)) = values(p);
        [search, top] = reach(search, top, rows(p), j, L, step_of);
    end
    least = drop * lane_norm(values(starts(j):starts(j + 1) - 1, 1), 2);
    L = with_room(L, L.starts(j) + n + 1 - top);
    U = with_room(U, U.starts(j) + n + 1 - top);
    [pivot, u, l] = deal(0, U.starts(j), L.starts(j));
    for q = top:n
        i = search.found(q);
        k = step_of(i);
        if k == 0
            pivot = choose(pivot == 0 || abs(x(i)) > abs(x(max(pivot, 1))), i, pivot);
        elseif ~(abs(x(i)) < least)
            U.rows(u) = k;
            U.values(u) = x(i);
            u = u + 1;
            for p = L.starts(k) + 1:L.starts(k + 1) - 1
                x(L.rows(p)) = x(L.rows(p)) - L.values(p) * x(i);
            end
        end
    end
    while step_of(spare) > 0
        spare = spare + 1;
    end
    pivot = choose(pivot == 0, spare, pivot);
    if step_of(j) == 0 && x(j) ~= 0 && abs(x(j)) >= threshold * abs(x(pivot))
        pivot = j;
    end
    order(j) = pivot;
    step_of(pivot) = j;
    U.rows(u) = j;
    U.values(u) = x(pivot);
    U.starts(j + 1) = u + 1;
    L.rows(l) = pivot;
    L.values(l) = 1;
    for q = top:n
        i = search.found(q);
        if step_of(i) == 0 && x(i) ~= 0 && ~(abs(x(i)) < least)
            l = l + 1;
            L.rows(l) = i;
            L.values(l) = x(i) / U.values(u);
        end
        x(i) = 0;
    end
    L.starts(j + 1) = l + 1;
end
L = trimmed_factor(L);
U = trimmed_factor(U);
L.rows = step_of(L.rows);
end

function [search, top] = reach(search, top, row, mark, L, step_of)
%#unchecked
% Depth first through L from ROW. It adds rows before search.found(top), each ahead of those that it changes.
depth = double(search.seen(row) ~= mark);
search.path(1) = row;
while depth > 0
    i = search.path(depth);
    k = step_of(i);
    if search.seen(i) ~= mark
        search.seen(i) = mark;
        search.next(depth) = L.starts(max(k, 1)) + 1;
    end
    p = search.next(depth);
    stop = (k > 0) * L.starts(k + 1);
    while p < stop && search.seen(L.rows(p)) == mark
        p = p + 1;
    end
    if p < stop
        search.next(depth) = p + 1;
        depth = depth + 1;
        search.path(depth) = L.rows(p);
    else
        depth = depth - 1;
        top = top - 1;
        search.found(top) = i;
    end
end
end

function F = with_room(F, count)
if count > numel(F.rows)
    F.rows = [F.rows; zeros(count, 1)];
    F.values = [F.values; zeros(count, 1)];
end
end

function F = trimmed_factor(F)
F.rows = F.rows(1:F.starts(end) - 1, 1);
F.values = F.values(1:F.starts(end) - 1, 1);
end
