function A = float_matrix(A)
%FLOAT_MATRIX  A, which must have two dimensions, as double unless it is single.
A = as_float(as_matrix(A));
end
