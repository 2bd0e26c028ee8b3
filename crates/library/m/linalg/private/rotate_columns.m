function A = rotate_columns(A, p, q, c, s)
%ROTATE_COLUMNS  Replaces A(:, [P Q]) with A(:, [P Q]) * [C -S'; S C].
%#unchecked
for i = 1:size(A, 1)
    a = A(i, p);
    b = A(i, q);
    A(i, p) = c * a + s * b;
    A(i, q) = c * b - conj(s) * a;
end
end
