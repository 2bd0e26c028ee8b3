function X = mldivide(A, B)
%MLDIVIDE  Solves A * X = B: by substitution if the sparse A is triangular, and else by factorising it.
if surely(numel(A) <= 1)
    X = B ./ A;
elseif ~issparse(A)
    X = A \ full(B);
elseif issparse(B)
    X = sparse(A \ full(B));
else
    [m, n] = size(A);
    if size(B, 1) ~= m || ~ismatrix(B)
        __fault__('MATLAB:dimagree', 'Matrix dimensions must agree.');
    end
    X = reshape(solved(m, n, A.starts, A.rows, double(A.values), double(B(:, :))), n, size(B, 2));
end
end

function X = solved(m, n, starts, rows, values, B)
%#unchecked
coder.inline('never');
[is_lower, is_upper] = deal(m == n);
for j = 1:n
    is_filled = starts(j + 1) > starts(j);
    is_lower = is_lower && is_filled && rows(starts(j)) == j;
    is_upper = is_upper && is_filled && rows(starts(j + 1) - 1) == j;
end
if ~is_lower && ~is_upper
    X = sparse_solve(m, n, starts, rows, values, B);
    return;
end
X = B + sparse_zero(values);
for k = 1:size(X, 2)
    for step = 1:n
        j = where(is_lower, step, n + 1 - step);
        known = X(j, k) / values(where(is_lower, starts(j), starts(j + 1) - 1));
        X(j, k) = known;
        for p = starts(j) + is_lower:starts(j + 1) - 2 + is_lower
            X(rows(p), k) = X(rows(p), k) - values(p) * known;
        end
    end
end
end
