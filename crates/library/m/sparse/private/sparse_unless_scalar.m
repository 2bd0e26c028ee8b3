function S = sparse_unless_scalar(A)
%SPARSE_UNLESS_SCALAR  A as a sparse matrix, or as a full scalar if it is known to be one.
if surely(size(A, 1) == 1 && size(A, 2) == 1)
    S = full(A);
else
    S = sparse(A);
end
end
