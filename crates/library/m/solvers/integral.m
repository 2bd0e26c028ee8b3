function q = integral(f, a, b, varargin)
%INTEGRAL  The integral of the vectorised function F from A to B, which may be infinite, by adaptive Gauss-Kronrod.
%   Takes 'AbsTol' (1e-10), 'RelTol' (1e-6) and, for an F that takes scalars and gives arrays, 'ArrayValued'.
%   'Waypoints' are places where F is not smooth, or the corners of a complex path.
varargin = spelled_out({'abstol', 'reltol', 'arrayvalued', 'waypoints', 'maxintervalcount', 'method', 'auto', ...
    'tiled', 'iterated', 'singular', 'maxfunevals'}, varargin{:});
if ~isscalar(a) || ~isscalar(b)
    __fault__('MATLAB:integral:invalidEndpoint', 'The limits must be scalars.');
end
f = fcnchk(f);
stops = reshape(option_value('waypoints', [], varargin{:}), 1, []);
is_path = __iscomplex__([a, b, stops]);
if ~is_path && ~isempty(stops)
    stops = sign(b - a) * sort(sign(b - a) * stops(1, stops > min(a, b) & stops < max(a, b)), 2);
end
stops = double([a(1), stops, b(1)]);
q = 0;
for k = 2:numel(stops)
    [from, to] = deal(stops(k - 1), stops(k));
    if is_path
        q = q + (to - from) * over_interval(@(t) f(from + t * (to - from)), 0, 1, varargin{:});
    else
        q = q + over_interval(f, from, to, varargin{:});
    end
end
end

function q = over_interval(f, a, b, varargin)
is_array = option_value('arrayvalued', false, varargin{:});
absolute = option_value('abstol', 1e-10, varargin{:});
relative = option_value('reltol', 1e-6, varargin{:});
low = min(a, b);
high = max(a, b);
lefts = (-5:4) / 5;
half = 0.1;
settled = 0;
for depth = 1:60
    [parts, errors, shape] = panels(f, lefts + half, half, low, high, is_array);
    q = settled + sum(parts, 2);
    % Each panel may have its share of the error.
    is_open = errors > max(absolute, relative * norm(q, Inf)) * max(half, 1e-3);
    if ~any(is_open)
        break;
    end
    if depth == 60 || nnz(is_open) > 8192
        warning('MATLAB:integral:MaxIntervalCountReached', 'The integral may not be accurate.');
        break;
    end
    settled = settled + sum(parts(:, ~is_open), 2);
    lefts = [lefts(1, is_open), lefts(1, is_open) + half];
    half = half / 2;
end
q = sign(b - a) * choose(is_array, reshape(q, shape), q(1));
end

function [parts, errors, shape] = panels(f, centres, half, low, high, is_array)
%#preallocated
[nodes, kronrod, gauss] = rule();
[x, slope] = stretched(reshape(centres + half * nodes, 1, []), low, high);
if is_array
    first = f(x(1));
    shape = size(first);
    y = repmat(first(:), 1, numel(x));
    for k = 2:numel(x)
        y(:, k) = reshape(f(x(k)), [], 1);
    end
else
    y = f(x);
    shape = [1, 1];
    if numel(y) ~= numel(x)
        __fault__('MATLAB:integral:FxNotSameSizeAsX', ...
            'The function must give one value for each point. Or set ''ArrayValued''.');
    end
    y = reshape(y, 1, []);
end
y = reshape(y .* slope * half, size(y, 1), numel(nodes), []);
parts = reshape(sum(y .* kronrod', 2), size(y, 1), []);
errors = reshape(vecnorm(sum(y .* (kronrod - gauss)', 2), Inf, 1), 1, []);
end

function [x, slope] = stretched(t, low, high)
% From (-1, 1) to the interval, slowing down at finite ends to tame singularities there.
if isinf(low) && isinf(high)
    x = t ./ (1 - t .^ 2);
    slope = (1 + t .^ 2) ./ (1 - t .^ 2) .^ 2;
elseif isinf(low) || isinf(high)
    ratio = (1 + t) ./ (1 - t);
    slope = 4 * ratio ./ (1 - t) .^ 2;
    x = choose(isinf(high), low + ratio .^ 2, high - ratio .^ 2);
else
    quarter = (high - low) / 4;
    slope = 3 * quarter * (1 - t) .* (1 + t);
    x = where(t < 0, low + quarter * (1 + t) .^ 2 .* (2 - t), high - quarter * (1 - t) .^ 2 .* (2 + t));
end
end

function [nodes, kronrod, gauss] = rule()
nodes = [0.9914553711208126; 0.9491079123427585; 0.8648644233597691; 0.7415311855993944; 0.5860872354676911; ...
    0.4058451513773972; 0.2077849550078985];
kronrod = [0.02293532201052922; 0.06309209262997855; 0.1047900103222502; 0.1406532597155259; 0.1690047266392679; ...
    0.1903505780647854; 0.2044329400752989];
gauss = [0; 0.1294849661688697; 0; 0.2797053914892767; 0; 0.3818300505051189; 0];
nodes = [-nodes; 0; flipud(nodes)];
kronrod = [kronrod; 0.2094821410847278; flipud(kronrod)];
gauss = [gauss; 0.4179591836734694; flipud(gauss)];
end
