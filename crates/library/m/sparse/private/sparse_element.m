function value = sparse_element(starts, rows, values, i, j)
%SPARSE_ELEMENT  The element (I, J) of compressed columns.
%#unchecked
[p, found] = sparse_search(starts, rows, i, j);
if found
    value = values(p);
else
    value = __cast__(0, class(values));
end
end
