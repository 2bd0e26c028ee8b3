function [x, flag, relative, iteration, history] = bicg(varargin)
%BICG  Solves A * X = B by biconjugate gradients. It is called as pcg is, but a function also gets 'notransp' or
%   'transp', for its matrix or the conjugate transpose.
%#keeps-sparse
problem = linear_problem(varargin{:});
x = first_guess(problem, numel(problem.b));
r = problem.b - applied(problem.A, x, 'notransp');
best = best_so_far([], x, norm(r), 0);
[shadow, p, shadow_p] = deal(r, 0 * r, 0 * r);
previous = 1;
is_broken = false;
while best.residual > problem.goal && numel(best.history) <= problem.limit
    z = preconditioned(problem, r, 'notransp');
    rho = dot(shadow, z);
    p = z + (rho / previous) * p;
    shadow_p = preconditioned(problem, shadow, 'transp') + conj(rho / previous) * shadow_p;
    q = applied(problem.A, p, 'notransp');
    alpha = rho / dot(shadow_p, q);
    is_broken = alpha == 0 || ~isfinite(alpha);
    if is_broken
        break;
    end
    x = x + alpha * p;
    r = r - alpha * q;
    shadow = shadow - conj(alpha) * applied(problem.A, shadow_p, 'transp');
    previous = rho;
    best = best_so_far(best, x, norm(r), numel(best.history));
end
[x, flag, relative, iteration, history] = iteration_results('bicg', problem, best, is_broken, nargout > 1);
end
