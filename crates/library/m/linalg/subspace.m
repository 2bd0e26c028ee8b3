function angle = subspace(A, B)
%SUBSPACE  The largest principal angle between the spaces that the columns of A and of B span.
A = orth(A);
B = orth(B);
if size(A, 2) < size(B, 2)
    [A, B] = deal(B, A);
end
angle = __unary__('Asin', min(1, norm(B - A * (A' * B))));
end
