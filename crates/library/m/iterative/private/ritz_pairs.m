function [X, values, flag] = ritz_pairs(operator, n, k, merit, options)
%RITZ_PAIRS  The K eigenvalues of the function OPERATOR that have the greatest MERIT, by Arnoldi's method with thick
%   restarts. Those that do not converge are NaN, and FLAG is then 1.
%#preallocated
m = options.width;
V = zeros(n, m + 1);
V(:, 1) = options.start(:) / norm(options.start(:));
H = zeros(m + 1, m);
kept = 0;
for cycle = 1:max(options.limit, 1)
    % operator(V(:, 1:m)) = V * H
    for j = kept + 1:m
        [w, h] = orthogonal_part(V, j, operator(V(:, j)));
        H(1:j, j) = h;
        if norm(w) > 1e-14 * norm(h)
            H(j + 1, j) = norm(w);
        else
            w = orthogonal_part(V, j, irregular_column(n, j + cycle));
        end
        V(:, j + 1) = w / max(norm(w), realmin);
    end
    S = H(1:m, :);
    require_finite(S);
    [Y, values] = eigen(choose(options.is_hermitian, (S + S') / 2, S), true);
    order = by_merit(values, merit);
    [Y, values] = deal(Y(:, order), values(order, 1));
    errors = abs(H(m + 1, :) * Y(:, 1:k)).';
    is_missing = errors > max(options.tolerance * abs(values(1:k, 1)), eps * norm(S, 1));
    if ~any(is_missing) || cycle >= options.limit
        break;
    end
    Q = invariant_basis(Y(:, 1:ceil((k + m) / 2) - 1), isreal(S));
    if ~__iscomplex__(V)
        Q = real(Q);
    end
    kept = size(Q, 2);
    V(:, 1:kept + 1) = [V(:, 1:m) * Q, V(:, m + 1)];
    H = [Q' * S * Q, zeros(kept, m - kept); H(m + 1, :) * Q, zeros(1, m - kept); zeros(m - kept, m)];
end
X = V(:, 1:m) * Y(:, 1:k);
values = where(is_missing, NaN, values(1:k, 1));
flag = double(any(is_missing));
end

function Q = invariant_basis(Y, is_real)
% The two parts of a real matrix's complex vector span it and its conjugate.
if is_real
    is_last_alone = mod(nnz(any(imag(Y) ~= 0, 1)), 2) == 1;
    [Q, ~, ~] = qr([real(Y), imag(Y)], 0);
    Q = Q(:, 1:size(Y, 2) + is_last_alone);
else
    [Q, ~] = qr(Y, 0);
end
end
