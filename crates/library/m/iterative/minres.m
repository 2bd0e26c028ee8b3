function [x, flag, relative, iteration, history] = minres(varargin)
%MINRES  Solves A * X = B for a Hermitian A, by Paige and Saunders's least residuals. It is called as pcg is.
%#keeps-sparse
problem = linear_problem(varargin{:});
x = first_guess(problem, numel(problem.b));
r = problem.b - applied(problem.A, x);
best = best_so_far([], x, norm(r), 0);
% Lanczos vectors V, with Z = M \ V. Rotations reduce their tridiagonal matrix; W are directions, and AW = A * W.
v = r;
z = preconditioned(problem, v);
beta = root(max(real(dot(v, z)), 0));
[v_old, w, w_old, Aw, Aw_old] = deal(0 * r);
[c, c_old, s, s_old, beta_old, eta] = deal(1, 1, 0, 0, 1, beta);
while best.residual > problem.goal && numel(best.history) <= problem.limit && beta > 0
    z = z / beta;
    Az = applied(problem.A, z);
    alpha = real(dot(z, Az));
    [v, v_old] = deal(Az - (alpha / beta) * v - (beta / beta_old) * v_old, v);
    z_next = preconditioned(problem, v);
    beta_next = root(max(real(dot(v, z_next)), 0));
    diagonal = c * alpha - c_old * s * beta;
    pivot = hypot(diagonal, beta_next);
    [near, far] = deal(s * alpha + c_old * c * beta, s_old * beta);
    [w, w_old] = deal((z - near * w - far * w_old) / pivot, w);
    [Aw, Aw_old] = deal((Az - near * Aw - far * Aw_old) / pivot, Aw);
    [c, c_old, s, s_old] = deal(diagonal / pivot, c, beta_next / pivot, s);
    x = x + (c * eta) * w;
    r = r - (c * eta) * Aw;
    [z, beta, beta_old, eta] = deal(z_next, beta_next, beta, -s * eta);
    best = best_so_far(best, x, norm(r), numel(best.history));
end
[x, flag, relative, iteration, history] = iteration_results('minres', problem, best, ~(beta > 0), nargout > 1);
end
