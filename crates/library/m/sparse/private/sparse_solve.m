function X = sparse_solve(m, n, starts, rows, values, B)
%SPARSE_SOLVE  A \ B for the M-by-N matrix with these compressed columns, and a full B.
if __provided__('services')
    [X, reciprocal, rank] = __service__('sparse_solve', 'pure', ...
        {served_type('(:,:)', values, B), 'double', 'double'}, values, B, m, starts, rows);
elseif m == n
    [X, reciprocal] = by_elimination(starts, rows, values, B);
    rank = n;
else
    [X, reciprocal, rank] = solve_quietly(full(sparse_matrix(m, n, starts, rows, values)), B);
end
warn_if_singular(X, reciprocal, rank, min(m, n));
end

function [X, reciprocal] = by_elimination(starts, rows, values, B)
%#unchecked
[L, U, order] = sparse_lu(numel(starts) - 1, starts, rows, values, 0.1, 0);
pivots = U.values(U.starts(2:end, 1) - 1);
reciprocal = pivot_ratio(pivots);
X = B(order, :) + sparse_zero(values);
for k = 1:size(X, 2)
    for j = 1:size(X, 1)
        for p = L.starts(j) + 1:L.starts(j + 1) - 1
            X(L.rows(p), k) = X(L.rows(p), k) - L.values(p) * X(j, k);
        end
    end
    for j = size(X, 1):-1:1
        X(j, k) = X(j, k) / pivots(j);
        for p = U.starts(j):U.starts(j + 1) - 2
            X(U.rows(p), k) = X(U.rows(p), k) - U.values(p) * X(j, k);
        end
    end
end
end
