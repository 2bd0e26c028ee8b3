function J = finite_jacobian(f, x, m, low, high)
%FINITE_JACOBIAN  The M-by-N derivatives of the column F at X by central differences, which stay from LOW to HIGH
%   and do not go from zero to below it, where a root or a logarithm would not be real.
%#preallocated
J = zeros(m, numel(x));
for j = 1:numel(x)
    h = 1e-6 * max(abs(x(j)), 1e-2);
    points = [min(x(j) + h, high(min(j, end))), max(x(j) - h, max(low(min(j, end)), choose(x(j) >= 0, 0, -Inf)))];
    probe = x;
    % A loop that is not unrolled, so that F is compiled once.
    side = 1;
    while side <= 2 && points(1) ~= points(2)
        probe(j) = points(side);
        J(:, j) = J(:, j) + (3 - 2 * side) * f(probe);
        side = side + 1;
    end
    J(:, j) = J(:, j) / (points(1) - points(2) + (points(1) == points(2)));
end
end
