function X = mldivide(A, B)
%MLDIVIDE  A \ B, the solution of X in A * X = B.
%   A triangular A takes substitution, a positive definite one Cholesky's method, and another square one
%   elimination. Any other takes least squares, and X then has at most rank(A) rows that are not zero.
if isscalar(A)
    X = A(1) .\ B;
    return;
end
if size(A, 1) ~= size(B, 1)
    __fault__('MATLAB:dimagree', 'Matrix dimensions must agree.');
end
if isinteger(A) || isinteger(B)
    __fault__('MATLAB:mldivide:integerNotSupported', 'A system of equations cannot have an integer class.');
end
[is_lean, zero] = avoids_doubles(A, B);
if is_lean && surely(issquare(A))
    X = fauve.eliminated(A, B, zero);
    return;
end
[X, reciprocal, rank] = solve_quietly(float_matrix(A), float_matrix(B));
warn_if_singular(X, reciprocal, rank, min(size(A, 1), size(A, 2)));
end
