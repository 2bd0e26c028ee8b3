function [x, flag, relative, iteration, history] = pcg(varargin)
%PCG  Solves A * X = B for a positive definite A by conjugate gradients. A matrix may be a function that applies it.
%   [X, FLAG, RELRES, ITER, RESVEC] = PCG(A, B, TOL, MAXIT, M1, M2, X0) preconditions with M1 * M2, and gives the
%   iterate with the least residual. FLAG is 0, 1 at the limit, or 4 on a breakdown; without it, a line is printed.
%#keeps-sparse
problem = linear_problem(varargin{:});
x = first_guess(problem, numel(problem.b));
r = problem.b - applied(problem.A, x);
best = best_so_far([], x, norm(r), 0);
p = 0 * r;
previous = 1;
is_broken = false;
while best.residual > problem.goal && numel(best.history) <= problem.limit
    z = preconditioned(problem, r);
    rho = real(dot(r, z));
    p = z + (rho / previous) * p;
    q = applied(problem.A, p);
    curvature = real(dot(p, q));
    is_broken = ~(curvature > 0);
    if is_broken
        break;
    end
    x = x + (rho / curvature) * p;
    r = r - (rho / curvature) * q;
    previous = rho;
    best = best_so_far(best, x, norm(r), numel(best.history));
end
[x, flag, relative, iteration, history] = iteration_results('pcg', problem, best, is_broken, nargout > 1);
end
