function [next_t, next_y, P, memory] = ndf_step(problem, memory, t, y, finish)
%NDF_STEP  As runge_kutta_step, by the numerical differentiation formulas of order 1 to 5 (Shampine and Reichelt).
%   MEMORY.D holds the state and its backward differences at the distance MEMORY.spacing.
%#preallocated
kappa = [-0.185, -1 / 9, -0.0823, -0.0415, 0, 0];
harmonic = [1, 3 / 2, 11 / 6, 25 / 12, 137 / 60, 49 / 20];
constants = kappa .* harmonic + 1 ./ (2:7);
[k, D, h] = deal(memory.order, memory.D, min(memory.h, problem.longest));
is_fresh = false;
while true
    next_t = choose(1.1 * h >= abs(finish - t), finish, t + sign(finish - t) * h);
    h = choose(next_t == finish, abs(finish - t), h);
    if h ~= memory.spacing
        D(:, 2:k + 1) = D(:, 2:k + 1) * respacing(k, h / memory.spacing);
        [memory.spacing, memory.steady] = deal(h, 0);
    end
    alpha = (1 - kappa(k)) * harmonic(k);
    c = sign(finish - t) * h / alpha;
    predicted = sum(D(:, 1:k + 1), 2);
    if c ~= memory.factored
        [memory.LU, memory.rows] = pivoted_factors(mass_at(problem, next_t, predicted) * eye(numel(y)) - c * memory.J);
        memory.factored = c;
    end
    scale = problem.relative * max(max(abs(y), abs(predicted)), problem.floors);
    [d, has_converged] = correction(problem, memory, next_t, predicted, D(:, 2:k + 1) * harmonic(1:k)' / alpha, scale);
    excess = constants(k) * norm(d ./ scale, Inf);
    if has_converged && excess <= 1
        break;
    elseif ~has_converged && ~is_fresh
        [memory.J, memory.factored, is_fresh] = deal(problem.jacobian(t, y), 0, true);
    elseif h <= 16 * eps(t)
        next_t = t;
        break;
    else
        h = h * choose(has_converged, max(0.1, 0.8 / excess ^ (1 / (k + 1))), 0.3);
    end
end
D(:, k + 3) = d - D(:, k + 2);
D(:, k + 2) = d;
for j = k + 1:-1:1
    D(:, j) = D(:, j) + D(:, j + 1);
end
next_y = D(:, 1);
% Newton's backward polynomials (s - 1) s (s + 1) ... / j!, by powers of s.
P = D(:, 2:6) * (((1:5)' <= k) .* [1, 0, 0, 0, 0; -1, 1, 0, 0, 0; -1, 0, 1, 0, 0; -2, -1, 2, 1, 0; ...
    -6, -5, 5, 5, 1] ./ [1; 2; 6; 24; 120]);
memory.steady = memory.steady + 1;
if memory.steady > k + 1
    % The neighbouring order that promises the longest step.
    orders = max(k - 1, 1):min(k + 1, 5);
    errors = constants(orders) .* max(abs(D(:, orders + 2) ./ scale), [], 1);
    [factor, best] = max(1 ./ ((1.2 + 0.1 * abs(orders - k)) .* errors .^ (1 ./ (orders + 1))), [], 2);
    if factor > 1
        [h, memory.order] = deal(h * min(factor(1), 10), orders(best(1)));
    end
end
[memory.h, memory.D] = deal(h, D);
end

function M = mass_at(problem, t, y)
M = 1;
if problem.has_mass
    M = problem.mass(t, y);
end
end

function [d, has_converged] = correction(problem, memory, t, predicted, history, scale)
% Newton's method with an old Jacobian, which gives up when it contracts too slowly.
d = 0 * predicted;
previous = Inf;
has_converged = false;
iteration = 1;
while iteration <= 4 && ~has_converged
    residual = memory.factored * problem.rate(t, predicted + d) - mass_at(problem, t, predicted + d) * (history + d);
    change = pivoted_solve(memory.LU, memory.rows, residual);
    d = d + change;
    size_now = norm(change ./ scale, Inf);
    if ~(size_now < 0.9 * previous)
        break;
    end
    has_converged = size_now < 1e-3 || (iteration > 1 && size_now ^ 2 / (previous - size_now) < 0.05);
    previous = size_now;
    iteration = iteration + 1;
end
end

function R = respacing(k, ratio)
% From the backward differences at one distance to those at RATIO times it.
R = cumprod(((0:k - 1)' - ratio * (1:k)) ./ (1:k)', 1) * cumprod(((0:k - 1)' - (1:k)) ./ (1:k)', 1);
end
