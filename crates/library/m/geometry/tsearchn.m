function [t, shares] = tsearchn(P, T, Q)
%TSEARCHN  For each row of Q the simplex of T, on the points P, that holds it, or NaN; and its barycentric coordinates.
%#preallocated
coder.inline('never');
t = NaN(size(Q, 1), 1);
shares = NaN(size(Q, 1), size(T, 2));
[keys, order] = sort(Q(:, 1), 1);
for k = 1:size(T, 1)
    corners = P(T(k, :), :);
    margin = 1e-12 * max(abs(corners(:)));
    [low, high] = deal(min(corners, [], 1) - margin, max(corners, [], 1) + margin);
    [LU, rows] = pivoted_factors([(corners - corners(1, :)).'; ones(1, size(T, 2))]);
    for at = last_not_above(keys, low(1)) + 1:last_not_above(keys, high(1))
        q = order(at);
        if isnan(t(q)) && Q(q, end) >= low(end) && Q(q, end) <= high(end)
            weights = pivoted_solve(LU, rows, [(Q(q, :) - corners(1, :)).'; 1]);
            if all(weights >= -1e-12)
                t(q) = k;
                shares(q, :) = weights;
            end
        end
    end
end
end
