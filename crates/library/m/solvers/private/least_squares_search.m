function [x, r, J, flag, output] = least_squares_search(f, start, low, high, options)
%LEAST_SQUARES_SEARCH  Minimises the sum of the squares R of F within bounds, by Levenberg and Marquardt's method.
%#preallocated
n = numel(start);
low = bound_column(low, n, -Inf);
high = bound_column(high, n, Inf);
x = min(max(double(start(:)), low), high);
[r, J] = deal(zeros(0, 1), zeros(0, n));
trial = x;
[cost, predicted, damping, growth, calls, flag] = deal(Inf, 1, 1e-2, 2, 0, 0);
scales = zeros(n, 1);
for iteration = 0:setting(options, 'MaxIter', 400)
    try
        [trial_r, trial_J, used] = with_derivatives(f, trial, size(start), is_enabled(options, 'Jacobian'), low, high);
    catch problem
        % A step that leaves the real domain was too long.
        if iteration == 0 || ~strcmp(problem.identifier, 'fauve:complexResult')
            rethrow(problem);
        end
        [trial_r, trial_J, used] = deal(NaN, J, 1);
    end
    calls = calls + used;
    gain = cost - sumsq(trial_r, 1);
    is_still = iteration > 0 && all(abs(trial - x) <= 1e-12 * abs(x) + realmin);
    if iteration == 0 && ~allfinite(trial_r)
        __fault__('optimlib:snls:UsrObjUndefAtX0', 'The function is not finite at the starting point.');
    elseif gain > 0
        is_still = is_still || gain < 1e-15 * cost && iteration > 0;
        [x, r, J, cost] = deal(trial, trial_r, trial_J, sumsq(trial_r, 1));
        damping = damping * max(1 / 3, 1 - (2 * gain / predicted - 1) ^ 3);
        growth = 2;
    else
        damping = damping * growth;
        growth = 2 * growth;
    end
    if is_still || cost == 0
        flag = 1;
        break;
    end
    slope = real(J' * r);
    curvature = real(J' * J);
    scales = max(max(scales / 2, diagonal(curvature)), 1e-30);
    free = find(~(x <= low & slope > 0) & ~(x >= high & slope < 0));
    [LU, order] = pivoted_factors(curvature(free, free) + damping * eye(numel(free)) .* scales(free, 1));
    trial = x;
    trial(free) = min(max(x(free, 1) - pivoted_solve(LU, order, slope(free, 1)), low(free, 1)), high(free, 1));
    predicted = max(cost - sumsq(r + J * (trial - x), 1), realmin);
end
x = reshape(x, size(start));
output = solver_report('levenberg-marquardt', iteration, calls, flag);
output.firstorderopt = norm(J' * r, Inf);
end
