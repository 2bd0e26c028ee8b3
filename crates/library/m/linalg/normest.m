function [estimate, count] = normest(A, tolerance)
%NORMEST  The 2-norm by the power method, until it changes by less than the relative TOLERANCE, by default 1e-6.
%#keeps-sparse
if nargin < 2
    tolerance = 1e-6;
end
x = full(sum(abs(A), 1)).';
estimate = norm(x);
previous = zero_of(estimate);
count = 0;
while abs(estimate - previous) > tolerance * estimate && count < 100
    y = A * (x / norm(x));
    if ~any(y)
        y = irregular_column(size(A, 1), 0) + zero_of(y);
    end
    x = (y' * A)';
    [previous, estimate] = deal(estimate, norm(x) / norm(y));
    count = count + 1;
end
end
