function [x, flag, relative, iteration, history, gradients] = lsqr(varargin)
%LSQR  Minimises norm(B - A * X) for any A, by Paige and Saunders's bidiagonalisation. It is called as bicg is.
%   A sixth result has the relative norms of A' * (B - A * X), which end the iteration too.
%#keeps-sparse
problem = linear_problem(varargin{:});
n = numel(applied(problem.A, problem.b, 'transp'));
x = first_guess(problem, n);
[u, beta] = unit(problem.b - applied(problem.A, x, 'notransp'));
[v, alpha] = unit(preconditioned(problem, applied(problem.A, u, 'transp'), 'transp'));
best = best_so_far([], x, beta, 0);
[w, diagonal, squares, gradient] = deal(v, alpha, alpha ^ 2, double(alpha > 0));
tolerance = problem.goal / max(norm(problem.b), realmin);
gradients = zeros(0, 1);
while best.residual > problem.goal && gradient > tolerance && numel(best.history) <= problem.limit
    [u, beta] = unit(applied(problem.A, preconditioned(problem, v, 'notransp'), 'notransp') - alpha * u);
    [v, alpha] = unit(preconditioned(problem, applied(problem.A, u, 'transp'), 'transp') - beta * v);
    pivot = hypot(diagonal, beta);
    [c, s] = deal(diagonal / pivot, beta / pivot);
    x = x + (c * best.residual / pivot) * preconditioned(problem, w, 'notransp');
    w = v - (s * alpha / pivot) * w;
    diagonal = -c * alpha;
    squares = squares + alpha ^ 2 + beta ^ 2;
    gradient = double(abs(diagonal) / root(squares));
    gradients(end + 1, 1) = gradient;
    best = best_so_far(best, x, s * best.residual, numel(best.history));
end
if gradient <= tolerance
    problem.goal = best.residual;
end
[x, flag, relative, iteration, history] = iteration_results('lsqr', problem, best, false, nargout > 1);
end

function [v, len] = unit(v)
len = norm(v);
v = v / (len + (len == 0));
end
