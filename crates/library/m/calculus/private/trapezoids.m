function areas = trapezoids(x, y, dim)
%TRAPEZOIDS  The area under each interval of Y along DIM. X is a spacing, the points, or a point for each sample.
n = max(size(y, dim) - 1, 0);
if isvector(x)
    areas = __lanes__(@(v) __generate__(@(k, ~) step_width(x, k) * (v(k) + v(k + 1)) / 2, n, 1), y, dim, n);
else
    areas = diff(x, 1, dim) .* (take(y, 1:n, dim) + take(y, 2:n + 1, dim)) / 2;
end
end
