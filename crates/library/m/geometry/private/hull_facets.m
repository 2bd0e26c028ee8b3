function [facets, normals] = hull_facets(P)
%HULL_FACETS  The facets of the convex hull of the rows of P, and their outward normals, by adding one point at a time.
%#preallocated
coder.inline('never');
d = size(P, 2);
P = P - mean(P, 1);
P = P ./ max(max(abs(P), [], 1), realmin);
% The first simplex takes the point that is farthest from the span of those before it.
[~, first] = max(sumsq(P, 2), [], 1);
rest = P - P(first, :);
start = repmat(first, 1, d + 1);
for k = 2:d + 1
    [distance, start(k)] = max(sumsq(rest, 2), [], 1);
    if ~(distance > 1e-20)
        __fault__('MATLAB:qhullmx:DegenerateData', 'The points are too few, or all in one plane.');
    end
    rest = rest - (rest * rest(start(k), :).') .* rest(start(k), :) / distance;
end
P = P - mean(P(start, :), 1);
facets = zeros(0, d);
normals = zeros(0, d);
added = nchoosek(sort(start), d);
[~, order] = sort(sumsq(P, 2), 1, 'descend');
for p = [order.', 0]
    % With the origin inside, a facet's plane is normal * x = 1.
    for corners = added.'
        [LU, rows] = pivoted_factors(P(corners, :));
        facets = [facets; corners.'];
        normals = [normals; pivoted_solve(LU, rows, ones(d, 1)).'];
    end
    is_seen = p > 0 & normals * P(max(p, 1), :).' > 1 + 1e-11;
    ridges = zeros(0, d - 1);
    for k = 1:d
        ridges = [ridges; facets(is_seen, [1:k - 1, k + 1:d])];
    end
    [ridges, ~, group] = unique(ridges, 'rows');
    horizon = ridges(bin_counts(group, size(ridges, 1)) == 1, :);
    added = sort([horizon, repmat(p, size(horizon, 1), 1)], 2);
    facets = facets(~is_seen, :);
    normals = normals(~is_seen, :);
end
end
