function subscript = sparse_subscript(subscript)
%SPARSE_SUBSCRIPT  A subscript that selects the same and is not sparse, without filling in a sparse mask.
if issparse(subscript) && islogical(subscript)
    subscript = find(subscript);
else
    subscript = full(subscript);
end
end
