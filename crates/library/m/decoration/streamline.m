function varargout = streamline(varargin)
%STREAMLINE  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'streamline', varargin{:});
end
