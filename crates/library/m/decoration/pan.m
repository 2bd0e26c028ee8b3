function varargout = pan(varargin)
%PAN  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'pan', varargin{:});
end
