function d = diagonal(A)
%DIAGONAL  The main diagonal of a matrix of any shape, as a column.
d = __generate__(@(k, ~) A(k, k), min(size(A, 1), size(A, 2)), 1);
end
