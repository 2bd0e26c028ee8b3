function X = lu_solve(LU, B)
%LU_SOLVE  Solves L * U * X = B with the factors from lu_factor.
%#unchecked
coder.inline('never');
X = own_copy(B);
n = size(LU, 1);
for j = 1:size(X, 2)
    for k = 1:n
        known = X(k, j);
        if known ~= 0
            for i = k + 1:n
                X(i, j) = X(i, j) - LU(i, k) * known;
            end
        end
    end
end
X = back_substitute(LU, X);
end
