function U = pdepe(symmetry, equation, start, conditions, x, t, options, varargin)
%PDEPE  Solves c * du/dt = x ^ -m * d(x ^ m * f)/dx + s on the mesh X at the times T, by finite volumes and ode15s.
%   [C, F, S] = EQUATION(x, t, u, dudx), U = START(x), and p + q * f = 0 at both ends for [PL, QL, PR, QR] =
%   CONDITIONS(xl, ul, xr, ur, t). U has a row for each time, a column for each point, a page for each component.
if nargin < 7
    options = [];
end
[equation, start, conditions] = deal(fcnchk(equation), fcnchk(start), fcnchk(conditions));
guess = bvpinit(x, @(point) start(point, varargin{:}));
terms = @(time, u) balances(symmetry, equation, conditions, guess.x, time, reshape(u, [], numel(x)), varargin{:});
is_dynamic = capacities(terms, t(1), guess.y(:)) ~= 0;
[~, U] = ode15s(@(time, u) rates(terms, time, u, is_dynamic), t, guess.y(:), ...
    odeset(options, 'Mass', diag(double(is_dynamic))));
U = permute(reshape(U, size(U, 1), [], numel(x)), [1, 3, 2]);
end

function c = capacities(terms, t, u)
[~, c] = terms(t, u);
end

function r = rates(terms, t, u, is_dynamic)
[r, c] = terms(t, u);
r = r ./ where(is_dynamic, c, 1);
end

function [gain, capacity] = balances(m, equation, conditions, x, t, U, varargin)
%#preallocated
[gain, capacity] = deal(zeros(size(U)));
for k = 1:numel(x) - 1
    middle = (x(k) + x(k + 1)) / 2;
    [c, f, s] = equation(middle, t, (U(:, k) + U(:, k + 1)) / 2, (U(:, k + 1) - U(:, k)) / (x(k + 1) - x(k)), ...
        varargin{:});
    volumes = diff([x(k), middle, x(k + 1)] .^ fix(m + 1), 1, 2) / (m + 1);
    gain(:, k:k + 1) = gain(:, k:k + 1) + middle ^ fix(m) * f(:) .* [1, -1] + s(:) .* volumes;
    capacity(:, k:k + 1) = capacity(:, k:k + 1) + c(:) .* volumes;
end
[pl, ql, pr, qr] = conditions(x(1), U(:, 1), x(end), U(:, end), t, varargin{:});
% At the centre of a cylinder or a sphere, symmetry takes the place of a condition.
if m == 0 || x(1) > 0
    gain(:, 1) = where(ql(:) == 0, pl(:), gain(:, 1) + x(1) ^ fix(m) * pl(:) ./ ql(:));
    capacity(:, 1) = capacity(:, 1) .* (ql(:) ~= 0);
end
gain(:, end) = where(qr(:) == 0, pr(:), gain(:, end) - x(end) ^ fix(m) * pr(:) ./ qr(:));
capacity(:, end) = capacity(:, end) .* (qr(:) ~= 0);
[gain, capacity] = deal(gain(:), capacity(:));
end
