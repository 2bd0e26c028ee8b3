function [x, cost, residual, flag, output, lambda] = lsqnonneg(C, d, ~)
%LSQNONNEG  The x >= 0 that minimises norm(C * x - D), by the active sets of Lawson and Hanson.
%#preallocated
n = size(C, 2);
x = zeros(n, 1);
is_free = false(n, 1);
flag = 0;
for iteration = 0:3 * n
    residual = d(:) - C * x;
    lambda = C' * residual;
    [steepest, j] = max([lambda .* ~is_free; 0]);
    if steepest <= 10 * eps * norm(C, 1) * length(C)
        flag = 1;
        break;
    end
    is_free(j) = true;
    while true
        z = zeros(n, 1);
        z(is_free) = C(:, is_free) \ d(:);
        [reach, j] = min([1; where(is_free & z < 0, x ./ (x - z), Inf)]);
        x = x + reach * (z - x);
        if j == 1
            break;
        end
        [x(j - 1), is_free(j - 1)] = deal(0, false);
    end
end
cost = sumsq(residual, 1);
output = solver_report('active-set', iteration, 0, flag);
end
