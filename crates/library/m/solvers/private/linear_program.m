function [x, flag, lambda, pivots] = linear_program(f, A, b, E, e, low, high)
%LINEAR_PROGRAM  Minimises f' * x under linear_constraints, by the simplex method in two phases.
%#preallocated
coder.inline('never');
% x = origin + S * u with u >= 0; a variable without a lower bound takes two columns.
n = numel(f);
identity = eye(n);
origin = where(isfinite(low), low, 0);
S = [identity, -identity(:, ~isfinite(low))];
limits = [b; high];
used = find(isfinite(limits));
G = [A; identity];
G = [G(used, :); E];
right = [limits(used, 1); e] - G * origin;
m = numel(right);
signs = 1 - 2 * (right < 0);
columns = size(S, 2) + numel(used);
% The tableau is held transposed, so that its rows are contiguous. Its last two are the cost and the infeasibility.
T = [signs .* [G * S, eye(m, numel(used))], eye(m), abs(right)].';
infeasibility = -sum(T, 2);
infeasibility(columns + 1:columns + m) = 0;
T = [T, [S' * f; zeros(numel(used) + m + 1, 1)], infeasibility];
basis = columns + (1:m)';
[T, basis, flag, pivots] = optimal_tableau(T, basis, columns, m + 2);
if -T(end, m + 2) > 1e-8 * (1 + norm(right, Inf))
    flag = -2;
else
    [T, basis, flag, more] = optimal_tableau(T, basis, columns, m + 1);
    pivots = pivots + more;
end
u = zeros(columns + m, 1);
u(basis) = T(end, 1:m);
x = origin + S * u(1:size(S, 2), 1);
duals = signs .* T(columns + 1:columns + m, m + 1);
z = zeros(numel(limits), 1);
z(used) = duals(1:numel(used));
lambda = multiplier_struct([z(1:numel(b), 1); T(1:n, m + 1); z(numel(b) + 1:end, 1)], duals(numel(used) + 1:end, 1), n);
end

function [T, basis, flag, pivots] = optimal_tableau(T, basis, columns, cost)
%#preallocated
coder.inline('never');
m = numel(basis);
stalled = 0;
flag = 0;
for pivots = 0:100 * (m + columns)
    [lowest, entering] = min([T(1:columns, cost); 0]);
    if lowest > -1e-9
        flag = 1;
        break;
    elseif stalled > m
        % Bland's rule cannot cycle.
        [~, entering] = max(T(1:columns, cost) <= -1e-9, [], 1);
    end
    leaving = 0;
    least = Inf;
    for row = 1:m
        % In the second phase an artificial variable must stay at zero.
        rate = choose(cost == m + 1 && basis(row) > columns, abs(T(entering, row)), T(entering, row));
        ratio = max(T(end, row), 0) / rate;
        if rate > 1e-9 && (ratio < least || (ratio == least && basis(row) < basis(leaving)))
            [least, leaving] = deal(ratio, row);
        end
    end
    if leaving == 0
        flag = -3;
        break;
    end
    stalled = (stalled + 1) * (least < 1e-12);
    pivot_row = T(:, leaving) / T(entering, leaving);
    for row = 1:m + 2
        if T(entering, row) ~= 0
            T(:, row) = T(:, row) - T(entering, row) * pivot_row;
        end
    end
    T(:, leaving) = pivot_row;
    basis(leaving) = entering;
end
end
