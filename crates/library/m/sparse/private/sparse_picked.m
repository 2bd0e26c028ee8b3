function list = sparse_picked(positions, subscript)
%SPARSE_PICKED  The column of POSITIONS that a subscript selects.
list = reshape(positions(sparse_subscript(subscript)), [], 1);
end
