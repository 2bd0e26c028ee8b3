function [x, cost, flag, output, lambda] = linprog(f, varargin)
%LINPROG  LINPROG(F, A, B, AEQ, BEQ, LB, UB) minimises F' * x under constraints as fmincon takes them.
%   FLAG is -2 if they cannot be met and -3 if there is no minimum; X is then empty.
f = double(full(f(:)));
[A, b, E, e, low, high] = linear_constraints(numel(f), varargin{:});
[x, flag, lambda, pivots] = linear_program(f, A, b, E, e, low, high);
cost = f' * x;
output = solver_report('simplex', pivots, 0, flag);
if flag < 0
    [x, cost] = deal([]);
end
end
