function X = mrdivide(B, A)
%MRDIVIDE  B / A, the solution of X * A = B.
if isscalar(A)
    X = B ./ A(1);
else
    X = mldivide(A.', B.').';
end
end
