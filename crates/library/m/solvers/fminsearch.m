function [x, fx, flag, output] = fminsearch(f, start, options, varargin)
%FMINSEARCH  A local minimum of F near START, by the simplex method of Nelder and Mead.
%#preallocated
if nargin < 3
    options = struct();
end
n = numel(start);
f = fcnchk(f);
cost = @(point) scalar_value(@(z) f(z, varargin{:}), reshape(point, size(start)));
points = start(:) + [zeros(n, 1), diag(where(start(:) == 0, 0.00025, 0.05 * start(:)))];
costs = zeros(1, n + 1);
calls = n + 1;
flag = 0;
for k = 1:n + 1
    costs(k) = cost(points(:, k));
end
iteration = 1;
while true
    [costs, order] = sort(costs, 2);
    points = points(:, order);
    if norm(costs - costs(1), Inf) <= setting(options, 'TolFun', 1e-4) && ...
            norm(reshape(points - points(:, 1), [], 1), Inf) <= setting(options, 'TolX', 1e-4)
        flag = 1;
        break;
    end
    if calls >= setting(options, 'MaxFunEvals', 200 * n) || iteration >= setting(options, 'MaxIter', 200 * n)
        break;
    end
    [points, costs, used] = improved(cost, points, costs);
    calls = calls + used;
    iteration = iteration + 1;
end
x = reshape(points(:, 1), size(start));
fx = costs(1);
output = solver_report('Nelder-Mead simplex direct search', iteration, calls, flag);
end

function [points, costs, calls] = improved(cost, points, costs)
%#preallocated
n = size(points, 1);
centre = sum(points(:, 1:n), 2) / n;
away = centre - points(:, end);
best = centre + away;
best_cost = cost(best);
calls = 1;
if best_cost < costs(1) || ~(best_cost < costs(n))
    % Go twice as far, or half as far on the outside or the inside.
    reach = choose(best_cost < costs(1), 2, choose(best_cost < costs(end), 0.5, -0.5));
    other = centre + reach * away;
    other_cost = cost(other);
    calls = 2;
    if other_cost < min(best_cost, costs(end)) || (reach == 0.5 && other_cost == best_cost)
        best = other;
        best_cost = other_cost;
    elseif reach < 1
        for k = 2:n + 1
            points(:, k) = (points(:, 1) + points(:, k)) / 2;
            costs(k) = cost(points(:, k));
        end
        calls = calls + n;
        return;
    end
end
points(:, end) = best;
costs(end) = best_cost;
end
