function [A, pivots] = rref(A, tolerance)
%RREF  The reduced row echelon form, and the columns of its pivots.
[m, n] = size(A);
pivots = zeros(1, 0);
if nargin < 2
    tolerance = max(m, n) * eps_at_one(A) * norm(A, Inf);
end
for j = 1:n
    i = numel(pivots) + 1;
    if i > m
        break;
    end
    [largest, at] = max(abs(A(i:m, j)));
    if largest <= tolerance
        A(i:m, j) = 0;
        continue;
    end
    pair = [i, i - 1 + at(1)];
    A(pair, :) = A(fliplr(pair), :);
    row = A(i, j:n) / A(i, j);
    A(:, j:n) = A(:, j:n) - A(:, j) * row;
    A(i, j:n) = row;
    pivots(end + 1) = j;
end
end
