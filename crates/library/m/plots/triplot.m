function varargout = triplot(triangles, x, y, varargin)
%TRIPLOT  Draws the edges of triangles: TRIPLOT(T, X, Y, SPEC).
corners = triangles(:, [1 2 3 1]).';
varargout = graphics(nargout, 'double(:,1)', 'plot', broken(x, corners), broken(y, corners), varargin{:});
end
