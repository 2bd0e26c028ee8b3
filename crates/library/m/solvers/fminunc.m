function [x, fx, flag, output, slope, hessian] = fminunc(f, start, options, varargin)
%FMINUNC  A local minimum of a smooth F near START, by the quasi-Newton method BFGS, with its gradient and Hessian.
%   With the option 'GradObj' or 'SpecifyObjectiveGradient', the gradient is F's second result.
if nargin < 3
    options = [];
end
f = fcnchk(f);
evaluate = @(point) with_derivatives(@(z) f(z, varargin{:}), point, size(start), is_enabled(options, 'GradObj'), ...
    -Inf, Inf);
x = double(start(:));
n = numel(x);
[fx, slope, calls] = cost_and_slope(evaluate, x);
tolerance = 1e-3 * setting(options, 'OptimalityTolerance', setting(options, 'TolFun', 1e-6));
tolerance = tolerance * max(1, min(norm(slope, Inf), abs(fx)));
inverse = eye(n);
flag = 0;
iteration = 0;
while flag == 0 && iteration < setting(options, 'MaxIter', 400) && norm(slope, Inf) > tolerance
    iteration = iteration + 1;
    direction = -inverse * slope / choose(iteration == 1, max(norm(slope, Inf), 1), 1);
    [step, next_fx, next_slope, used] = wolfe_step(evaluate, x, fx, slope, direction);
    change = next_slope - slope;
    curvature = step' * change;
    if curvature > 0
        inverse = inverse * choose(iteration == 1, curvature / (change' * change), 1);
        v = inverse * change;
        inverse = inverse + ((1 + change' * v / curvature) * (step .* step') - v .* step' - step .* v') / curvature;
    end
    [x, fx, slope, calls] = deal(x + step, next_fx, next_slope, calls + used);
    flag = choose(fx < -1e20, -3, 2 * all(abs(step) <= 1e-12 * abs(x)));
end
if norm(slope, Inf) <= 1e3 * tolerance
    flag = 1;
end
output = solver_report('quasi-newton', iteration, calls, flag);
output.firstorderopt = norm(slope, Inf);
if nargout > 5
    % Wider steps, as the gradient may itself come from differences.
    hessian = finite_jacobian(@(u) slope_only(evaluate, x + 100 * (u - 1)), ones(n, 1), n, -Inf, Inf) / 100;
    hessian = (hessian + hessian') / 2;
end
x = reshape(x, size(start));
end

function slope = slope_only(evaluate, x)
[~, slope] = cost_and_slope(evaluate, x);
end

function [step, fx, slope, calls] = wolfe_step(evaluate, x, fx, slope, direction)
% Widens and then narrows a bracket until the cost has fallen and the slope has flattened enough.
[start_cost, descent] = deal(fx, slope' * direction);
[short, long, reach, calls] = deal(0, Inf, 1, 0);
for trial = 1:40
    [cost, new_slope, used] = cost_and_slope(evaluate, x + reach * direction);
    calls = calls + used;
    if cost <= start_cost + 1e-4 * reach * descent
        [short, fx, slope] = deal(reach, cost, new_slope);
        if slope' * direction >= 0.9 * descent
            break;
        end
        reach = min(4 * reach, (reach + long) / 2);
    else
        long = reach;
        vertex = -descent * reach ^ 2 / (2 * (cost - start_cost - descent * reach));
        reach = min(max(vertex, short + (long - short) / 10), (short + long) / 2);
    end
end
step = short * direction;
end
