function varargout = brush(varargin)
%BRUSH  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'brush', varargin{:});
end
