function varargout = rotate3d(varargin)
%ROTATE3D  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'rotate3d', varargin{:});
end
