function R = pearson(X, Y)
%PEARSON  The correlation coefficient of each column of X with each of Y.
X = X - mean(X, 1);
Y = Y - mean(Y, 1);
R = (X' * Y) ./ root(sumsq(X, 1).' .* sumsq(Y, 1));
R = where(abs(R) > 1, sign(R), R);
end
