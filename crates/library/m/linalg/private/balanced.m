function [A, scales] = balanced(A)
%BALANCED  Scales rows against columns by powers of two until they are about as long.
%#unchecked
scales = ones(size(A, 1), 1, class(A));
settled = false;
while ~settled
    settled = true;
    for k = 1:size(A, 1)
        column = lane_norm(A(:, k), 2);
        row = lane_norm(A(k, :).', 2);
        factor = 2 ^ round(__unary__('Log2', row / column) / 2);
        if column > 0 && row > 0 && column * factor + row / factor < 0.95 * (column + row)
            A(:, k) = A(:, k) * factor;
            A(k, :) = A(k, :) / factor;
            scales(k) = scales(k) * factor;
            settled = false;
        end
    end
end
end
