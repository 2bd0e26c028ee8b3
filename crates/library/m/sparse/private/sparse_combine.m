function C = sparse_combine(f, A, B)
%SPARSE_COMBINE  An element-wise F as a sparse matrix. It visits only the entries, where zeros give zero.
if ~issparse(A)
    C = sparse_combine(@(b, a) f(a, b), B, A);
    return;
end
if ~issparse(B) && surely(isscalar(B)) && surely(f(__cast__(0, class(A)), B) == 0)
    C = sparse_map(@(v) f(v, B), A);
    return;
end
[starts, rows, values] = combined(f, A, B);
m = where(size(A, 1) == 1, size(B, 1), size(A, 1));
n = where(size(A, 2) == 1, size(B, 2), size(A, 2));
C = sparse_nonzero(m, n, starts, rows, values);
end

function [starts, rows, values] = combined(f, A, B)
coder.inline('never');
zero = __cast__(0, class(A));
if issparse(B) && size(A, 1) == size(B, 1) && size(A, 2) == size(B, 2) && f(zero, __cast__(0, class(B))) == 0
    [starts, rows, from_a, from_b] = sparse_merge(A.starts, A.rows, B.starts, B.rows);
    [a, b] = deal([false; A.values], [false; B.values]);
    values = f(a(from_a + 1, 1), b(reshape(from_b, size(from_a)) + 1, 1));
    return;
end
B = full(B);
if ~ismatrix(B)
    __fault__('MATLAB:sparse:ND', 'A sparse matrix cannot be combined with an array of more than two dimensions.');
end
B = B(:, :);
if any(size(B, 1) == [1, size(A, 1)]) && any(size(B, 2) == [1, size(A, 2)]) && all(f(zero, B(:)) == 0)
    [i, j, v] = sparse_entries(A);
    [starts, rows] = deal(A.starts, A.rows);
    values = f(v, reshape(B(min(i, size(B, 1)) + (min(j, size(B, 2)) - 1) * size(B, 1)), size(v)));
else
    [starts, rows, values] = sparse_compress(f(full(A), B));
end
end
