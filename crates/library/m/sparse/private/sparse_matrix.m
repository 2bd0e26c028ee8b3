function S = sparse_matrix(m, n, starts, rows, values)
%SPARSE_MATRIX  The sparse matrix with these compressed columns, whose values are not zero.
S = packed(false(m, n, 0), starts(:), rows(:), values(:));
end

function S = packed(shape, starts, rows, values)
coder.inline('never');
if surely(size(shape, 2) == 1)
    extents = 'logical(:,1,0)';
elseif surely(size(shape, 1) == 1)
    extents = 'logical(1,:,0)';
else
    extents = 'logical(:,:,0)';
end
if islogical(values)
    contents = 'logical(:,1)';
elseif __iscomplex__(values)
    [values, contents] = deal(double(values), 'complex double(:,1)');
else
    [values, contents] = deal(double(values), 'double(:,1)');
end
S = __new__('fauve.Sparse', {extents, 'double(:,1)', 'double(:,1)', contents}, shape, starts, rows, values);
end
