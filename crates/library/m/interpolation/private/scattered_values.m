function result = scattered_values(P, v, Q, method, outside)
%SCATTERED_VALUES  Interpolates the values V at the rows of P in the rows of Q, by a METHOD of griddata.
%   OUTSIDE the convex hull it extrapolates by 'linear' or 'nearest', or with 'none' gives NaN.
%#preallocated
coder.inline('never');
if ~has_option(method, 'linear', 'nearest') && ~(size(P, 2) == 2 && has_option(method, 'cubic', 'v4'))
    __fault__('fauve:griddata:method', 'Only linear and nearest interpolation, and in a plane cubic, are supported.');
end
[P, ~, group] = unique(double(P), 'rows');
v = accumarray(group, double(v)) ./ accumarray(group, 1);
Q = double(Q);
if strcmp(method, 'nearest')
    result = v(dsearchn(P, Q), 1);
    return;
elseif strcmp(method, 'v4')
    weights = green(P, P) \ v;
    result = __generate__(@(k, ~) sum(green(P, Q(k, :)) .* weights, 1), size(Q, 1), 1);
    return;
end
T = delaunay(P);
[t, shares] = tsearchn(P, T, Q);
inside = find(~isnan(t));
corners = T(t(inside), :);
shares = shares(inside, :);
result = NaN(size(Q, 1), 1, 'like', v);
result(inside) = sum(shares .* reshape(v(corners), size(shares)), 2);
if strcmp(method, 'cubic')
    slopes = vertex_slopes(P, v, T);
    for edge = [1, 1, 2, 2, 3, 3; 2, 3, 1, 3, 1, 2]
        [a, b] = deal(corners(:, edge(1)), corners(:, edge(2)));
        result(inside) = result(inside) + (shares(:, edge(1)) .^ 2 .* shares(:, edge(2)) + prod(shares, 2) / 2) .* ...
            (sum(slopes(a, :) .* (P(b, :) - P(a, :)), 2) - v(b) + v(a));
    end
end
if ~strcmp(outside, 'none')
    beyond = find(isnan(t));
    near = dsearchn(P, Q(beyond, :));
    slopes = vertex_slopes(P, v, T) * strcmp(outside, 'linear');
    result(beyond) = v(near, 1) + sum(slopes(near, :) .* (Q(beyond, :) - P(near, :)), 2);
end
end

function G = green(P, Q)
G = (P(:, 1) - Q(:, 1).') .^ 2 + (P(:, 2) - Q(:, 2).') .^ 2;
G = G .* (reallog(G + (G == 0)) / 2 - 1);
end

function slopes = vertex_slopes(P, v, T)
%#preallocated
% The gradients of the simplices around each point, weighed by their volumes.
sums = zeros(size(P, 1), size(P, 2) + 1, 'like', v);
for corners = T.'
    sides = P(corners(2:end), :) - P(corners(1), :);
    slope = solve_quietly(sides, v(corners(2:end), 1) - v(corners(1)));
    sums(corners, :) = sums(corners, :) + abs(det(sides)) * [slope.', 1];
end
slopes = sums(:, 1:end - 1) ./ sums(:, end);
end
