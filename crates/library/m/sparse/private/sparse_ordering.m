function order = sparse_ordering(A, is_symmetric)
%SPARSE_ORDERING  An order of the columns of A that keeps its factors sparse. Exported C gets a banded order.
A = spones(sparse(A));
if is_symmetric
    require_square(A);
    A = A + A';
end
if __provided__('services')
    order = __service__('sparse_ordering', 'pure', {'double(1,:)'}, A.values, is_symmetric, size(A, 1), A.starts, ...
        A.rows);
elseif is_symmetric
    order = symrcm(A);
else
    order = symrcm(A' * A);
end
end
