function [X, reciprocal, rank] = solve_quietly(A, B)
%SOLVE_QUIETLY  A \ B for floating-point matrices, with what warn_if_singular needs in place of a warning.
if is_served('factors', A) || (__provided__('factors') && ~surely(issquare(A)))
    [X, reciprocal, rank] = __service__('dense_solve', 'pure', {served_type('(:,:)', A, B), 'double', 'double'}, A, B);
else
    zero = zero_of(A, B);
    reciprocal = 1;
    rank = size(A, 1);
    if surely(issquare(A) && size(A, 1) <= 4 && size(B, 2) <= 16)
        [X, reciprocal] = solve_tiny(A + zero, B + zero);
    elseif issquare(A)
        [X, reciprocal] = solve_square(A + zero, B + zero);
    else
        [X, rank] = least_squares(A + zero, B + zero);
    end
end
X = reshape(X, size(A, 2), size(B, 2));
end

function [X, reciprocal] = solve_square(A, B)
%#unchecked
% Numbering equations and unknowns backward makes a lower triangle an upper one. Elimination finds nothing to do
% there, and takes quadratic time.
n = size(A, 1);
is_lower = istril(A);
at = @(k) k + is_lower * (n + 1 - 2 * k);
[LU, order] = lu_factor(A(at(1:n), at(1:n)));
reciprocal = pivot_ratio(diagonal(LU));
X = lu_solve(LU, B(at(order), :));
X = X(at(1:n), :);
end

function [X, rank] = least_squares(A, B)
%#preallocated
% The basic solution: it has at most rank(A) rows that are not zero.
coder.inline('never');
[QR, scales, order] = qr_factor(A, true);
pivots = abs(diagonal(QR));
rank = nnz(~(pivots <= max(size(A, 1), size(A, 2)) * eps_at_one(A) * lane_norm(pivots, Inf)));
for k = 1:rank
    B = reflect(B, [1; QR(k + 1:end, k)], conj(scales(k)), k, 1);
end
X = zeros(size(A, 2), size(B, 2), class(B));
X(order(1:rank), :) = back_substitute(QR, B(1:rank, :));
end
