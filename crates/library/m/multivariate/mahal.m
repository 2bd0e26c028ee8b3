function d = mahal(Y, X)
%MAHAL  The squared Mahalanobis distance of each row of Y from the sample in the rows of X.
d = sumsq((Y - mean(X, 1)) / chol(cov(X)), 2);
end
