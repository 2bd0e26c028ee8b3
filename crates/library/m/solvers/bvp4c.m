function solution = bvp4c(f, conditions, guess, options, varargin)
%BVP4C  Solves y' = F(x, y) with CONDITIONS(ya, yb) = 0 from the GUESS of bvpinit, by collocation with cubics.
%   Unknown parameters are a further argument of both. The result has x, y and yp, and suits deval.
if nargin < 4
    options = [];
end
[f, conditions] = deal(fcnchk(f), fcnchk(conditions));
[x, Y, n] = deal(guess.x, guess.y, size(guess.y, 1));
p = zeros(0, 1);
unknowns = @(~) varargin;
if isfield(guess, 'parameters')
    p = guess.parameters(:);
    unknowns = @(values) [{values}, varargin];
end
rates = @(points, states, values) rates_at(f, points, states, unknowns(values));
ends = @(ya, yb, values) boundary_misses(conditions, ya, yb, unknowns(values));
relative = setting(options, 'RelTol', 1e-3);
while true
    [Y, p] = collocated(rates, ends, x, Y, p);
    F = rates(x, Y, p);
    [h, rise] = deal(diff(x, 1, 2), diff(Y, 1, 2));
    [left, right] = deal(F(:, 1:end - 1) .* h, F(:, 2:end) .* h);
    [square, cube] = deal(3 * rise - 2 * left - right, left + right - 2 * rise);
    solution = struct('solver', 'bvp4c', 'x', x, 'y', Y, 'yp', F, 'idata', [h; left; square; cube; 0 * [rise; rise]]);
    % The residual is largest near the quarters of an interval.
    probes = x(1, 1:end - 1) + [0.25; 0.75] .* h;
    [states, slopes] = deval(solution, probes(:));
    wanted = rates(probes(:).', states, p);
    misses = abs(slopes - wanted) ./ max(abs(wanted), reshape(setting(options, 'AbsTol', 1e-6), [], 1) / relative);
    is_coarse = any(reshape(misses, 2 * n, []) > relative, 1);
    if ~any(is_coarse)
        break;
    elseif numel(x) + nnz(is_coarse) > setting(options, 'NMax', floor(10000 / n))
        warning('MATLAB:bvp4c:RelTolNotMet', 'The tolerance cannot be met with the mesh points that are allowed.');
        break;
    end
    x = sign(h(1)) * sort(sign(h(1)) * [x, x(1, [is_coarse, false]) + h(1, is_coarse) / 2], 2);
    Y = deval(solution, x);
end
if isfield(guess, 'parameters')
    solution.parameters = reshape(p, size(guess.parameters));
end
end

function F = rates_at(f, x, Y, further)
%#preallocated
F = Y;
for k = 1:numel(x)
    F(:, k) = f(x(k), Y(:, k), further{:});
end
end

function r = boundary_misses(conditions, ya, yb, further)
r = reshape(conditions(ya, yb, further{:}), [], 1);
end

function r = simpson_misses(rates, x, Y, p)
F = rates(x, Y, p);
h = diff(x, 1, 2);
middle = rates(x(1, 1:end - 1) + h / 2, (Y(:, 1:end - 1) + Y(:, 2:end)) / 2 - h / 8 .* diff(F, 1, 2), p);
r = reshape(diff(Y, 1, 2) - h / 6 .* (F(:, 1:end - 1) + 4 * middle + F(:, 2:end)), [], 1);
end

function [Y, p] = collocated(rates, ends, x, Y, p)
% Newton's method, with steps that are halved until the residual falls.
[n, m] = size(Y);
inner = @(z) simpson_misses(rates, x, reshape(z(1:n * m), n, m), z(n * m + 1:end, 1));
touched = [1:n, n * (m - 1) + 1:n * m + numel(p)];
outer = @(v) ends(v(1:n, 1), v(n + 1:2 * n, 1), v(2 * n + 1:end, 1));
z = [Y(:); p];
[least, step, reach] = deal(Inf, 0 * z, 1);
for iteration = 1:200
    r = [inner(z + reach * step); outer(z(touched, 1) + reach * step(touched, 1))];
    if ~(norm(r) < least) && reach > 1e-3
        reach = reach / 2;
        continue;
    end
    [z, least] = deal(z + reach * step, norm(r));
    if iteration > 1 && norm(step, Inf) <= 1e-8 * (1 + norm(z, Inf))
        break;
    end
    % Every other mesh point can move at once, since an interval depends only on its own two.
    group = [mod(0:n * m - 1, 2 * n) + 1, 2 * n + (1:numel(p))]';
    scale = max(abs(z), 1e-2);
    packed = finite_jacobian(@(u) inner(z + 100 * scale .* u(group)), zeros(max(group), 1), n * (m - 1), -Inf, Inf);
    rows = (1:n * (m - 1))';
    columns = [n * floor((rows - 1) / n) + (1:2 * n), repmat(n * m + (1:numel(p)), numel(rows), 1)];
    values = packed(rows + numel(rows) * (group(columns) - 1)) ./ (100 * scale(columns));
    [i, j] = ndgrid(numel(rows) + (1:n + numel(p)), touched);
    border = finite_jacobian(outer, z(touched, 1), n + numel(p), -Inf, Inf);
    J = sparse([repmat(rows, size(columns, 2), 1); i(:)], [columns(:); j(:)], [values(:); border(:)]);
    [step, reach] = deal(-reshape(full(J \ r), [], 1), 1);
end
if ~allfinite(z) || iteration == 200
    __fault__('MATLAB:bvp4c:SingJac', 'The collocation equations cannot be solved from this guess.');
end
[Y, p] = deal(reshape(z(1:n * m), n, m), z(n * m + 1:end, 1));
end
