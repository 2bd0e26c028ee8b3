function A = reflect_columns(A, v, scale, left, bottom)
%REFLECT_COLUMNS  Multiplies the first BOTTOM rows of A, from column LEFT on, by I - SCALE * V * V'.
%#unchecked
weights = zeros(bottom, 1, class(A));
for j = 1:numel(v)
    for i = 1:bottom
        weights(i) = weights(i) + A(i, left - 1 + j) * v(j);
    end
end
for j = 1:numel(v)
    factor = scale * conj(v(j));
    for i = 1:bottom
        A(i, left - 1 + j) = A(i, left - 1 + j) - weights(i) * factor;
    end
end
end
