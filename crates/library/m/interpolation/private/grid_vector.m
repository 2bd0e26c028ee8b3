function v = grid_vector(X, dim)
%GRID_VECTOR  A column of the coordinates along DIM, from a full grid or a vector.
if isvector(X)
    v = X(:);
else
    [stride, n] = around(X, dim);
    v = reshape(X(1 + stride * (0:n - 1)), n, 1);
end
end
