function W = wilkinson(n)
%WILKINSON  The tridiagonal test matrix whose largest eigenvalues come in very close pairs.
W = __generate__(@(i, j) (i == j) * abs(i - (n + 1) / 2) + (abs(i - j) == 1), n, n);
end
