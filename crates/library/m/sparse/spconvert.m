function S = spconvert(D)
%SPCONVERT  A sparse matrix from rows of I, J and a value, or of I, J and a real and an imaginary part.
if size(D, 2) == 4
    S = sparse(D(:, 1), D(:, 2), D(:, 3) + 1i * D(:, 4));
else
    S = sparse(D(:, 1), D(:, 2), D(:, 3));
end
end
