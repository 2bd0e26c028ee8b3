function [i, j, v] = sparse_entries(S)
%SPARSE_ENTRIES  The row, column and value of each entry of a sparse matrix, as columns of one length.
v = S.values;
i = reshape(S.rows, size(v));
j = reshape(sparse_columns(S.starts), size(v));
end
