function S = sparse_map(f, S)
%SPARSE_MAP  A sparse matrix with F applied to the column of its entries.
S = sparse_nonzero(size(S, 1), size(S, 2), S.starts, S.rows, f(S.values));
end
