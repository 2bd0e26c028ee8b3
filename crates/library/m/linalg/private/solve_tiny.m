function [X, reciprocal] = solve_tiny(A, B)
%SOLVE_TINY  A \ B for a few equations of a fixed size, with no subscript that depends on the data.
%   The C compiler can then unroll every loop, and keep the equations in registers.
%#unchecked
n = size(A, 1);
% Each column is an equation.
T = [A, B].';
% A lower triangle takes substitution, which is elimination with no exchanges.
may_exchange = ~(istril(A) && all(diagonal(A) ~= 0, 1));
for k = 1:n
    for i = k + 1:n
        if may_exchange && pivot_size(T(k, i)) > pivot_size(T(k, k))
            for j = 1:size(T, 1)
                held = T(j, k);
                T(j, k) = T(j, i);
                T(j, i) = held;
            end
        end
    end
    for i = k + 1:n
        if T(k, i) ~= 0
            factor = T(k, i) / T(k, k);
            for j = 1:size(T, 1)
                T(j, i) = T(j, i) - factor * T(j, k);
            end
        end
    end
end
reciprocal = pivot_ratio(diagonal(T));
for k = n:-1:1
    for j = n + 1:size(T, 1)
        T(j, k) = T(j, k) / T(k, k);
    end
    for i = 1:k - 1
        for j = n + 1:size(T, 1)
            T(j, i) = T(j, i) - T(k, i) * T(j, k);
        end
    end
end
X = T(n + 1:end, :).';
end
