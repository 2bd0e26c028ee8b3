function [x, flag, relative, iteration, history] = cgs(varargin)
%CGS  Solves A * X = B by squared conjugate gradients. It is called as pcg is.
%#keeps-sparse
problem = linear_problem(varargin{:});
x = first_guess(problem, numel(problem.b));
r = problem.b - applied(problem.A, x);
best = best_so_far([], x, norm(r), 0);
[shadow, p, q] = deal(r, 0 * r, 0 * r);
previous = 1;
is_broken = false;
while best.residual > problem.goal && numel(best.history) <= problem.limit
    rho = dot(shadow, r);
    u = r + (rho / previous) * q;
    p = u + (rho / previous) * (q + (rho / previous) * p);
    v = applied(problem.A, preconditioned(problem, p));
    alpha = rho / dot(shadow, v);
    is_broken = alpha == 0 || ~isfinite(alpha);
    if is_broken
        break;
    end
    q = u - alpha * v;
    step = alpha * preconditioned(problem, u + q);
    x = x + step;
    r = r - applied(problem.A, step);
    previous = rho;
    best = best_so_far(best, x, norm(r), numel(best.history));
end
[x, flag, relative, iteration, history] = iteration_results('cgs', problem, best, is_broken, nargout > 1);
end
