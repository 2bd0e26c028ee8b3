function [x, y] = gplot(adjacency, points, varargin)
%GPLOT  Draws the edges of a graph between rows of POINTS, or gives them as a path with NaN after each.
[from, to] = find(adjacency);
ends = [from(:), to(:)].';
if nargout == 0
    plot(broken(points(:, 1), ends), broken(points(:, 2), ends), varargin{:});
else
    x = broken(points(:, 1), ends);
    y = broken(points(:, 2), ends);
end
end
