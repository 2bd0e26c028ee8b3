function varargout = uitable(varargin)
%UITABLE  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uitable', varargin{:});
end
