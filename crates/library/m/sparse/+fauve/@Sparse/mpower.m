function P = mpower(A, exponent)
%MPOWER  A power of a sparse matrix, by repeated squaring if the exponent is a natural number.
coder.inline('never');
exponent = full(exponent);
if ~issparse(A) || ~isscalar(exponent) || exponent(1) < 0 || exponent(1) ~= fix(exponent(1))
    P = sparse(full(A) ^ exponent);
    return;
end
require_square(A);
A = double(A);
P = speye(size(A, 1)) * sparse_one(A.values);
exponent = exponent(1);
while exponent > 0
    if mod(exponent, 2) == 1
        P = P * A;
    end
    exponent = floor(exponent / 2);
    if exponent > 0
        A = A * A;
    end
end
end

function one = sparse_one(values)
one = 1 + sparse_zero(values);
end
