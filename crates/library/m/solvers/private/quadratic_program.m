function [x, flag, lambda, iterations] = quadratic_program(H, f, A, b, E, e, low, high)
%QUADRATIC_PROGRAM  Minimises x' * H * x / 2 + f' * x under linear_constraints, by Mehrotra's interior-point method.
%#preallocated
coder.inline('never');
n = numel(f);
identity = eye(n);
limits = [b; -low; high];
used = find(isfinite(limits));
G = [A; -identity; identity];
G = G(used, :);
g = limits(used, 1);
x = min(max(0, low), high);
y = zeros(numel(e), 1);
slack = max(g - G * x, 1);
z = max(norm(f, Inf), 1) ./ slack;
flag = 0;
best = Inf;
kept = {x, y, z};
for iterations = 1:200
    dual = H * x + f + G' * z + E' * y;
    primal = [G * x + slack - g; E * x - e];
    scale = 1 + norm(f, Inf) + norm(H * x, Inf);
    violation = norm(primal ./ (1 + abs([g; e])), Inf);
    miss = max([violation, norm(dual, Inf) / scale, norm(slack .* z, Inf) / scale]);
    if miss < best
        best = miss;
        kept = {x, y, z};
    end
    if ~(miss > 1e-14 && miss < 1e8 * best)
        break;
    end
    [LU, order] = pivoted_factors([H + G' * (G .* (z ./ slack)) + 1e-13 * identity, E'; E, -1e-13 * eye(numel(e))]);
    % The predictor aims at no gap, and the corrector at a share of it that depends on how far the predictor got.
    target = zeros(numel(g), 1);
    [step, ds, dz, reach] = deal([x; y], slack, z, 1);
    pass = 1;
    while pass <= 2
        pull = target ./ slack - z;
        rest = primal(1:numel(g), 1);
        step = pivoted_solve(LU, order, [-dual - G' * (pull + z .* rest ./ slack); -primal(numel(g) + 1:end, 1)]);
        ds = -rest - G * step(1:n, 1);
        dz = pull - z .* ds ./ slack;
        reach = 1 / max([1; -ds ./ slack / 0.995; -dz ./ z / 0.995]);
        gap = mean(slack .* z, 1);
        target = gap * (mean((slack + reach * ds) .* (z + reach * dz), 1) / gap) ^ 3 - reach * ds .* dz;
        pass = pass + 1;
    end
    x = x + reach * step(1:n, 1);
    y = y + reach * step(n + 1:end, 1);
    slack = slack + reach * ds;
    z = z + reach * dz;
end
if best < 1e-7
    flag = 1;
elseif norm(x, Inf) > 1e9
    flag = -3;
elseif ~(norm(z, Inf) + norm(y, Inf) < 1e9) || any([G * kept{1} - g; abs(E * kept{1} - e)] > 1e-6)
    flag = -2;
end
x = min(max(kept{1}, low), high);
multipliers = zeros(numel(limits), 1);
multipliers(used) = kept{3};
lambda = multiplier_struct(multipliers, kept{2}, n);
end
