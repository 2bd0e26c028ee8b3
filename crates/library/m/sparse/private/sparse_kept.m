function S = sparse_kept(S, kept)
%SPARSE_KEPT  A sparse matrix with only the entries that a mask selects.
coder.inline('never');
values = S.values;
values(~kept, 1) = false;
S = sparse_nonzero(size(S, 1), size(S, 2), S.starts, S.rows, values);
end
