function Y = pageinv(X)
%PAGEINV  The inverse of each matrix X(:, :, k).
Y = each_page(@(A, ~) inv(A), size(X, 1), size(X, 2), X, 0);
end
