function [x, cost, flag, output, lambda] = quadprog(H, f, varargin)
%QUADPROG  QUADPROG(H, F, A, B, AEQ, BEQ, LB, UB) minimises the convex x' * H * x / 2 + F' * x; constraints as fmincon.
H = double(full(H + H')) / 2;
f = bound_column(f, size(H, 1), 0);
[A, b, E, e, low, high] = linear_constraints(numel(f), varargin{:});
% It need only be convex along the equalities.
stiffened = H + 1e3 * norm(H, 1) * (E' * E) / max(norm(E' * E, 1), realmin);
[~, failed] = chol(stiffened + (1e-9 * norm(H, 1) + realmin) * eye(size(H)));
[x, flag, lambda, iterations] = quadratic_program(H, f, A, b, E, e, low, high);
if failed
    flag = -6;
end
cost = x' * (H * x / 2 + f);
output = solver_report('interior-point-convex', iterations, 0, flag);
end
