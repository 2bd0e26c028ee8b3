function A = reflect(A, v, scale, top, left)
%REFLECT  Applies I - SCALE * V * V' to the block of A whose corner is at row TOP and column LEFT.
%#unchecked
for j = left:size(A, 2)
    weight = zero_of(A);
    parfor i = 1:numel(v)
        weight = weight + conj(v(i)) * A(top - 1 + i, j);
    end
    weight = scale * weight;
    for i = 1:numel(v)
        A(top - 1 + i, j) = A(top - 1 + i, j) - weight * v(i);
    end
end
end
