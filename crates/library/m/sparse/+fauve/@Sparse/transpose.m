function T = transpose(S)
%TRANSPOSE  A sparse matrix with its rows as columns.
coder.inline('never');
[m, n] = size(S);
[i, j, v] = sparse_entries(S);
[order, starts] = bucket_order(i, m, (1:numel(i)).');
T = sparse_matrix(n, m, starts, j(order), v(order));
end
