function C = sparse_sum(f, A, B)
%SPARSE_SUM  An element-wise F like addition, whose result is sparse only if both sides are.
if issparse(A) && issparse(B)
    C = sparse_combine(f, A, B);
else
    C = f(full(A), full(B));
end
end
