function varargout = trimesh(varargin)
%TRIMESH  Draws a mesh of triangles: TRIMESH(T, X, Y) or TRIMESH(T, X, Y, Z).
varargout = graphics(nargout, 'double(1,1)', 'trimesh', varargin{:});
end
