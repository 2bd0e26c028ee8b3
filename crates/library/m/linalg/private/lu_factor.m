function [A, order, parity] = lu_factor(A)
%LU_FACTOR  Elimination with row exchanges. Gives U and, below it, L of A(ORDER, :); PARITY is the sign of ORDER.
if is_served('factors', A)
    [LU, order, parity] = __service__('dense_lu', 'pure', {served_type('(:,:)', A), 'double(:,1)', 'double'}, A);
    A = reshape(LU, size(A));
    order = reshape(order, size(A, 1), 1);
else
    [A, order, parity] = eliminated(A);
end
end

function [A, order, parity] = eliminated(given)
%#unchecked
coder.inline('never');
[m, n] = size(given);
A = own_copy(given);
order = (1:m)';
parity = 1;
for k = 1:min(m, n)
    % Rows past the last that is not zero need no update, so banded matrices are cheap.
    pivot = k;
    last = k;
    for i = k + 1:m
        if A(i, k) ~= 0
            last = i;
        end
        if pivot_size(A(i, k)) > pivot_size(A(pivot, k))
            pivot = i;
        end
    end
    if pivot ~= k
        for j = 1:n
            held = A(k, j);
            A(k, j) = A(pivot, j);
            A(pivot, j) = held;
        end
        held = order(k);
        order(k) = order(pivot);
        order(pivot) = held;
        parity = -parity;
    end
    if A(k, k) == 0 || last == k
        continue;
    end
    head = A(k, k);
    for i = k + 1:last
        A(i, k) = A(i, k) / head;
    end
    for j = k + 1:n
        factor = A(k, j);
        if factor ~= 0
            for i = k + 1:last
                A(i, j) = A(i, j) - A(i, k) * factor;
            end
        end
    end
end
end
