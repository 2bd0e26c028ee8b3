function [X, residual] = sqrtm(A)
%SQRTM  The principal square root of a square matrix. RESIDUAL is norm(A - X ^ 2, 1) / norm(A, 1).
X = matrix_function(A, @sqrt, @triangular_root);
if nargout > 1
    residual = norm(A - X * X, 1) / norm(A, 1);
end
end
