function [x, flag, relative, iteration, history] = bicgstab(varargin)
%BICGSTAB  Solves A * X = B by stabilised biconjugate gradients. It is called as pcg is, and counts half iterations.
%#keeps-sparse
problem = linear_problem(varargin{:});
x = first_guess(problem, numel(problem.b));
r = problem.b - applied(problem.A, x);
best = best_so_far([], x, norm(r), 0);
[shadow, p, v] = deal(r, 0 * r, 0 * r);
[rho, alpha, step] = deal(1);
is_broken = false;
while best.residual > problem.goal && numel(best.history) <= 2 * problem.limit
    is_first_half = mod(numel(best.history), 2) == 1;
    if is_first_half
        [rho, previous] = deal(dot(shadow, r), rho);
        p = r + (rho / previous) * (alpha / step) * (p - step * v);
    end
    direction = preconditioned(problem, choose(is_first_half, p, r));
    change = applied(problem.A, direction);
    if is_first_half
        v = change;
        alpha = rho / dot(shadow, v);
        step = alpha;
    else
        step = dot(change, r) / dot(change, change);
    end
    is_broken = step == 0 || ~isfinite(step);
    if is_broken
        break;
    end
    x = x + step * direction;
    r = r - step * change;
    best = best_so_far(best, x, norm(r), numel(best.history) / 2);
end
[x, flag, relative, iteration, history] = iteration_results('bicgstab', problem, best, is_broken, nargout > 1);
end
