function d = det(A)
%DET  The determinant of a square matrix.
require_square(A);
[LU, ~, parity] = lu_factor(float_matrix(A));
d = __cast__(parity, class(LU));
for k = 1:size(LU, 1)
    d = d * LU(k, k);
end
end
