function [V, cells] = voronoin(P)
%VORONOIN  The vertices of the Voronoi diagram of the rows of P, the first at infinity, and those of each point's cell.
%   In a plane they run counterclockwise.
T = delaunay(P);
V = [Inf(1, size(P, 2)); circumcentres(P, T)];
cells = cell(size(P, 1), 1);
is_outer = ismember(1:size(P, 1), convhull(P));
for k = 1:size(P, 1)
    corners = find(any(T == k, 2)) + 1;
    turn = atan2(V(corners, 2) - mean(V(corners, 2), 1), V(corners, 1) - mean(V(corners, 1), 1));
    [~, order] = sort(turn, 1);
    cells{k} = [ones(1, is_outer(k)), corners(order, 1).'];
end
end
