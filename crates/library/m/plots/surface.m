function varargout = surface(varargin)
%SURFACE  Adds a surface to the axes without clearing or turning them.
varargout = graphics(nargout, 'double(1,1)', 'surface', varargin{:});
end
