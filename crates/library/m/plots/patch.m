function varargout = patch(varargin)
%PATCH  Adds filled polygons: PATCH(X, Y, C), PATCH(X, Y, Z, C), or 'Faces' and 'Vertices' as pairs or a struct.
varargout = graphics(nargout, 'double(1,1)', 'patch', varargin{:});
end
