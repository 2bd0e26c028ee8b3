function result = gridded_values(points, V, queries, method, outside)
%GRIDDED_VALUES  Interpolates V, whose dimension K is sampled at POINTS{K}, at QUERIES{K}, which expand to one size.
%   OUTSIDE is the value beyond the grid, or 'extrap'.
V = as_float(V);
for d = coder.unroll(1:numel(points))
    [points{d}, order] = ascending_points(points{d}, size(V, d));
    if ~issorted(order)
        V = take(V, order, d);
    end
end
% A number rather than the name, which need not be a constant, is tested at each point.
kind = strcmp(method, 'linear') + 2 * strcmp(method, 'nearest') + 3 * strcmp(method, 'previous') + ...
    4 * strcmp(method, 'next');
if kind > 0
    result = __map__(@(varargin) value_at(points, V, @(t, ~) simple_weights(t, kind), outside, varargin{:}), ...
        queries{:});
    return;
end
for d = coder.unroll(1:numel(points))
    % Each sample is followed by its slope, so that in the end there is every mixed derivative.
    [before, n, after] = around(V, d);
    Y = lane_columns(V, d);
    sizes = extents(V, max(numel(points), 2));
    sizes{d} = 2 * n;
    both = reshape([Y(:), reshape(cubic_slopes(points{d}, Y, method), [], 1)].', 2 * n, before, after);
    V = reshape(permute(both, [2, 1, 3]), sizes{:});
end
result = __map__(@(varargin) value_at(points, V, @hermite_weights, outside, varargin{:}), queries{:});
end

function v = value_at(points, V, tap_weights, outside, varargin)
%#unchecked
rank = numel(points);
v = zero_of(V, as_float(zero_of(varargin{:})));
[first, weights] = deal({});
[is_inside, is_known] = deal(true);
for d = coder.unroll(1:rank)
    x = points{d};
    q = as_float(varargin{d});
    k = interval_of(x, q);
    weights{d} = tap_weights((q - x(k)) / (x(k + 1) - x(k)), x(k + 1) - x(k));
    first{d} = 1 + (k - 1) * numel(weights{d}) / 2;
    is_inside = is_inside && q >= x(1) && q <= x(end);
    is_known = is_known && ~isnan(q);
end
if ~is_known
    v = v + NaN;
    return;
elseif ~ischar(outside) && ~is_inside
    v = v + outside(1);
    return;
end
taps = numel(weights{1});
for corner = coder.unroll(0:taps ^ rank - 1)
    weight = 1;
    subs = {};
    for d = coder.unroll(1:rank)
        tap = mod(floor(corner / taps ^ (d - 1)), taps);
        weight = weight * weights{d}{tap + 1};
        subs{d} = first{d} + tap;
    end
    % A sample that has no weight does not matter, even if it is NaN.
    v = v + choose(weight == 0, zero_of(v), weight * V(subs{:}));
end
end

function w = simple_weights(t, kind)
switch kind
    case 1, right = t;
    case 2, right = double(t >= 0.5);
    case 3, right = choose(t < 0, NaN, double(t >= 1));
    otherwise, right = choose(t > 1, NaN, double(t > 0));
end
w = {1 - right, right};
end

function w = hermite_weights(t, h)
w = {(1 + 2 * t) * (1 - t) ^ 2, h * t * (1 - t) ^ 2, t ^ 2 * (3 - 2 * t), h * t ^ 2 * (t - 1)};
end
