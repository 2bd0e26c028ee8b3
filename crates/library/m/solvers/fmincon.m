function [x, fx, flag, output, lambda, slope, hessian] = fmincon(f, start, varargin)
%FMINCON  FMINCON(F, START, A, B, AEQ, BEQ, LB, UB, NONLCON, OPTIONS) is a local minimum of a smooth F with A * x <= B,
%   AEQ * x = BEQ, LB <= x <= UB, and C <= 0 and CEQ = 0 for [C, CEQ] = NONLCON(x), by sequential quadratic programs.
n = numel(start);
[A, b, E, e, low, high] = linear_constraints(n, varargin{:});
f = fcnchk(f);
nonlinear = fcnchk(argument(7, [], varargin{:}));
options = argument(8, [], varargin{:});
extra = varargin(9:end);
cost = @(z) f(z, extra{:});
limits = @(point) constraint_values(nonlinear, point, size(start), A, b, E, e, extra{:});
x = min(max(double(start(:)), low), high);
[c, m] = limits(x);
[hessian, weights, z, step, older] = deal(eye(n), 0 * c, 0 * c, 0 * x, 0 * x);
[flag, calls] = deal(0);
for iteration = 0:setting(options, 'MaxIter', 400)
    [fx, slope, used] = cost_and_slope(@(point) with_derivatives(cost, point, size(start), ...
        is_enabled(options, 'GradObj'), low, high), x);
    calls = calls + used;
    J = finite_jacobian(limits, x, numel(c), low, high);
    if iteration > 0
        hessian = damped_update(hessian, step, slope + J' * z - older);
    end
    [direction, lambda] = subproblem(hessian, slope, c, J, m, low - x, high - x);
    z = [lambda.ineqlin; lambda.eqlin];
    older = slope + J' * z;
    weights = max(1.5 * abs(z), (weights + 1.5 * abs(z)) / 2) + 1e-8;
    penalty = weights' * violations(c, m);
    descent = min(slope' * direction - penalty, 0);
    reach = 1;
    while any(reach * abs(direction) > 1e-10 * (abs(x) + 1e-2))
        next_c = limits(x + reach * direction);
        merit = scalar_value(cost, reshape(x + reach * direction, size(start))) + weights' * violations(next_c, m);
        calls = calls + 1;
        if merit <= fx + penalty + 1e-4 * reach * descent && merit < fx + penalty
            c = next_c;
            break;
        end
        reach = reach / 2;
    end
    step = reach * direction;
    if ~any(abs(step) > 1e-10 * (abs(x) + 1e-2))
        flag = choose(any(violations(c, m) > setting(options, 'TolCon', 1e-6)), -2, 1);
        break;
    elseif iteration < setting(options, 'MaxIter', 400)
        x = x + step;
    end
end
output = solver_report('sqp', iteration, calls, flag);
output.constrviolation = norm(violations(c, m), Inf);
output.firstorderopt = norm(older - lambda.lower + lambda.upper, Inf);
lambda = struct('eqlin', z(m + 1:m + numel(e), 1), 'eqnonlin', z(m + numel(e) + 1:end, 1), 'ineqlin', ...
    z(1:numel(b), 1), 'lower', lambda.lower, 'upper', lambda.upper, 'ineqnonlin', z(numel(b) + 1:m, 1));
x = reshape(x, size(start));
end

function [values, m] = constraint_values(nonlinear, x, shape, A, b, E, e, varargin)
% The first M are inequalities.
[c, ceq] = deal([]);
if ~isnumeric(nonlinear)
    [c, ceq] = nonlinear(reshape(x, shape), varargin{:});
end
values = [A * x - b; c(:); E * x - e; ceq(:)];
m = numel(b) + numel(c);
end

function v = violations(c, m)
v = where((1:numel(c))' <= m, max(c, 0), abs(c));
end

function [direction, lambda] = subproblem(hessian, slope, c, J, m, low, high)
% Where the linearised constraints contradict each other, only a share of the violation is to be removed.
share = 1;
while true
    wanted = -c .* where(violations(c, m) > 0, share, 1);
    [direction, flag, lambda] = quadratic_program(hessian, slope, J(1:m, :), wanted(1:m, 1), J(m + 1:end, :), ...
        wanted(m + 1:end, 1), low, high);
    if flag == 1 || share == 0
        break;
    end
    share = share / 4 * (share > 1e-3);
end
end

function B = damped_update(B, step, change)
% Powell's damping keeps the BFGS matrix positive definite.
v = B * step;
modelled = step' * v;
if step' * change < 0.2 * modelled
    share = 0.8 * modelled / (modelled - step' * change);
    change = share * change + (1 - share) * v;
end
B = B - v .* v' / modelled + change .* change' / (step' * change);
end
