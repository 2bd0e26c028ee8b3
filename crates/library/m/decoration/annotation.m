function varargout = annotation(varargin)
%ANNOTATION  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'annotation', varargin{:});
end
