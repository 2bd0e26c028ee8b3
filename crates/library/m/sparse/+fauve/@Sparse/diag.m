function D = diag(S, offset)
%DIAG  A diagonal of a sparse matrix, or a sparse matrix with a vector on a diagonal.
if nargin < 2
    offset = 0;
end
[above, below] = deal(max(offset, 0), max(-offset, 0));
[i, j, v] = sparse_entries(S);
if surely(size(S, 1) == 1) || surely(size(S, 2) == 1) || isvector(S)
    [m, n] = deal(numel(S) + abs(offset));
    [i, j] = deal(i + j - 1 + below, i + j - 1 + above);
else
    [m, n] = deal(max(0, min(size(S, 1) - below, size(S, 2) - above)), 1);
    on = j - i == offset;
    [i, j, v] = deal(i(on) - below, ones(nnz(on), 1), v(on));
end
D = sparse_from(i, j, v, m, n);
end
