function varargout = zoom(varargin)
%ZOOM  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'zoom', varargin{:});
end
