function R = pairwise(f, X, Y, skips_nan)
%PAIRWISE  The scalar F(a, b) for each column a of X and b of Y, without the rows where either is NaN if SKIPS_NAN.
%#preallocated
R = zeros(size(X, 2), size(Y, 2), class(X));
for j = 1:size(Y, 2)
    for i = 1:size(X, 2)
        kept = ~(skips_nan & (isnan(X(:, i)) | isnan(Y(:, j))));
        R(i, j) = f(X(kept, i), Y(kept, j));
    end
end
end
