function X = mrdivide(B, A)
%MRDIVIDE  Solves X * A = B, where either is sparse.
if surely(numel(A) <= 1)
    X = B ./ A;
elseif ~issparse(A) && isscalar(A)
    X = B ./ A(1);
else
    X = (A.' \ B.').';
end
end
