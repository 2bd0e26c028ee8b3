function [x, flag, relative, iteration, history] = gmres(A, b, restart, tolerance, limit, varargin)
%GMRES  Solves A * X = B by generalised least residuals. GMRES(A, B, RESTART, TOL, MAXIT, M1, M2, X0) is like pcg,
%   but starts again after RESTART steps, at most MAXIT times. ITER is [outer, inner], residuals are those of
%   M \ (B - A * X), and FLAG is 3 if a cycle gains nothing.
%#keeps-sparse
%#preallocated
n = numel(b);
if nargin < 3 || isempty(restart)
    restart = n;
end
if nargin < 4
    tolerance = [];
end
width = min(restart(1), n);
if nargin < 5 || isempty(limit)
    limit = min(choose(width < n, ceil(n / width), n), 10);
end
problem = linear_problem(A, b, tolerance, limit, varargin{:});
cycles = choose(width < n, problem.limit, 1);
width = choose(width < n, width, min(problem.limit, n));
scale = norm(preconditioned(problem, problem.b));
goal = problem.goal * scale / max(norm(problem.b), realmin);
x = first_guess(problem, n);
iteration = [0, 0];
history = 0;
[residual, flag] = deal(Inf, 1);
for cycle = 1:cycles + 1
    r = preconditioned(problem, problem.b - applied(problem.A, x));
    [residual, previous] = deal(double(norm(r)), residual);
    history(end) = residual;
    if residual <= goal || ~(residual < previous) || cycle > cycles
        flag = choose(residual <= goal, 0, choose(residual < previous, 1, 3));
        break;
    end
    [step, norms] = one_cycle(problem, r, width, goal);
    x = x + step;
    history = [history; norms];
    iteration = [cycle, numel(norms)];
end
relative = residual / max(scale, realmin);
if nargout < 2
    report_iteration('gmres', flag, numel(history) - 1, relative);
end
end

function [step, norms] = one_cycle(problem, r, width, goal)
%#preallocated
% Rotations keep the projection H triangular, so that the last element of G is the residual.
V = r / norm(r);
H = zeros(width + 1, width, class(r));
g = [norm(r); zeros(width, 1)];
[c, s, norms] = deal(zeros(width, 1));
count = 0;
while count < width && abs(g(count + 1)) > goal
    count = count + 1;
    [w, h] = orthogonal_part(V, count, preconditioned(problem, applied(problem.A, V(:, count))));
    rest = norm(w);
    if count == size(V, 2)
        V = [V, zeros(size(V))];
    end
    V(:, count + 1) = w / rest;
    for k = 1:count - 1
        [h(k), h(k + 1)] = deal(conj(c(k)) * h(k) + s(k) * h(k + 1), c(k) * h(k + 1) - s(k) * h(k));
    end
    pivot = hypot(h(count), rest);
    if ~(pivot > 0)
        count = count - 1;
        break;
    end
    [c(count), s(count)] = deal(h(count) / pivot, rest / pivot);
    h(count) = pivot;
    H(1:count, count) = h;
    [g(count), g(count + 1)] = deal(conj(c(count)) * g(count), -s(count) * g(count));
    norms(count) = abs(g(count + 1));
end
step = V(:, 1:count) * back_substitute(H, g(1:count, 1));
norms = norms(1:count, 1);
end
