function varargout = trisurf(varargin)
%TRISURF  Draws a surface of triangles: TRISURF(T, X, Y, Z).
varargout = graphics(nargout, 'double(1,1)', 'trisurf', varargin{:});
end
