function [X, determinant] = eliminated(A, B, zero)
%ELIMINATED  A \ B and det(A) for a square A, computed wholly in the class of ZERO.
%   It serves singles with no heap, and fixed point both compiled and simulated.
%#preallocated
M = [A + zero, B + zero];
n = size(M, 1);
determinant = zero + 1;
for k = 1:n
    for i = k + 1:n
        if abs(M(i, k)) > abs(M(k, k))
            held = M(k, :);
            M(k, :) = M(i, :);
            M(i, :) = held;
            determinant = -determinant;
        end
    end
    determinant = determinant * M(k, k);
    for i = k + 1:n
        if M(i, k) ~= 0
            factor = M(i, k) / M(k, k);
            for j = k + 1:size(M, 2)
                M(i, j) = M(i, j) - factor * M(k, j);
            end
        end
    end
end
X = M(:, n + 1:end);
for j = 1:size(X, 2)
    for k = n:-1:1
        X(k, j) = X(k, j) / M(k, k);
        for i = 1:k - 1
            X(i, j) = X(i, j) - M(i, k) * X(k, j);
        end
    end
end
end
