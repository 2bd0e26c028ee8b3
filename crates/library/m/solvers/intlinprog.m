function [x, cost, flag, output] = intlinprog(f, whole, varargin)
%INTLINPROG  INTLINPROG(F, WHOLE, A, B, AEQ, BEQ, LB, UB) is linprog with whole numbers in x(WHOLE).
%   It branches and bounds, depth first.
f = double(full(f(:)));
n = numel(f);
[A, b, E, e, low, high] = linear_constraints(n, varargin{:});
is_whole = ismember((1:n)', whole);
pending = [low; high];
[x, best, flag, nodes] = deal([], Inf, -2, 0);
while ~isempty(pending) && flag ~= -3
    [low, high] = deal(pending(1:n, end), pending(n + 1:end, end));
    pending = pending(:, 1:end - 1);
    nodes = nodes + 1;
    [relaxed, outcome] = linear_program(f, A, b, E, e, low, high);
    [gap, j] = max(abs(relaxed - round(relaxed)) .* is_whole, [], 1);
    if outcome == -3
        flag = -3;
    elseif outcome ~= 1 || f' * relaxed >= best - 1e-9
        continue;
    elseif gap < 1e-7
        x = where(is_whole, round(relaxed), relaxed);
        [best, flag] = deal(f' * x, 1);
    else
        pending = [pending, [low, low; high, high]];
        pending(j, end - 1) = ceil(relaxed(j));
        pending(n + j, end) = floor(relaxed(j));
    end
end
cost = choose(flag == 1, best, []);
output = solver_report('branch and bound', nodes, 0, flag);
end
