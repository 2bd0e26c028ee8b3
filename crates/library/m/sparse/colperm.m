function order = colperm(A)
%COLPERM  The order of the columns by how many of their elements are not zero.
%#keeps-sparse
[~, order] = sort(full(sum(A ~= 0, 1)), 2);
end
