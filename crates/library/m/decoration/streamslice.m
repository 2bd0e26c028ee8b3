function varargout = streamslice(varargin)
%STREAMSLICE  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'streamslice', varargin{:});
end
