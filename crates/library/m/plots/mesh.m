function varargout = mesh(varargin)
%MESH  Draws a surface as a wire frame, with hidden lines removed.
varargout = graphics(nargout, 'double(1,1)', 'mesh', varargin{:});
end
