function x = pivoted_solve(LU, order, b)
%PIVOTED_SOLVE  Solves with pivoted_factors. Unlike \, it is silent about the ill conditioning that solvers expect.
%#unchecked
coder.inline('never');
n = numel(b);
x = reshape(b(order), n, 1);
for j = 1:n
    for i = j + 1:n
        x(i) = x(i) - LU(i, j) * x(j);
    end
end
for j = n:-1:1
    x(j) = x(j) / LU(j, j);
    for i = 1:j - 1
        x(i) = x(i) - LU(i, j) * x(j);
    end
end
end
