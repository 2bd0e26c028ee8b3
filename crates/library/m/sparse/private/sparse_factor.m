function S = sparse_factor(F)
%SPARSE_FACTOR  A factor from sparse_lu as a sparse matrix.
n = numel(F.starts) - 1;
S = sparse(F.rows, sparse_columns(F.starts), F.values, n, n);
end
