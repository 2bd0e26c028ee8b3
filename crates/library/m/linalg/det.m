function d = det(A)
%DET  The determinant of a square matrix.
require_square(A);
[is_lean, zero] = avoids_doubles(A, A);
if is_lean
    [~, d] = fauve.eliminated(A, false(size(A, 1), 0), zero);
    return;
end
[LU, ~, parity] = lu_factor(float_matrix(A));
d = __cast__(parity, class(LU));
for k = 1:size(LU, 1)
    d = d * LU(k, k);
end
end
