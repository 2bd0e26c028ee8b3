function [k, area] = convhull(varargin)
%CONVHULL  The points of the convex hull of (X, Y) or of the rows of a matrix, counterclockwise and closed; its area.
%   'Simplify' drops those on an edge. In three dimensions it is convhulln.
P = point_rows(varargin{:});
if size(P, 2) ~= 2
    [k, area] = convhulln(P);
    return;
end
[~, k] = swept_triangles(P);
[before, after] = deal(circshift(k, 1, 1), circshift(k, -1, 1));
turns = __generate__(@(j, ~) turn_of(P, before(j), k(j), after(j)), numel(k), 1);
if ~any(turns > 0)
    __fault__('MATLAB:convhull:EmptyConvhull2DErrId', 'The points are too few, or all on one line.');
elseif option_value('simplify', false, varargin{:})
    k = k(turns > 0, 1);
end
[~, first] = min(k, [], 1);
k = k([first:end, 1:first], 1);
area = polyarea(P(k, 1), P(k, 2), 1);
end
