function limits = minmax(X)
%MINMAX  The smallest and the largest element of each row.
limits = [min(X, [], 2), max(X, [], 2)];
end
