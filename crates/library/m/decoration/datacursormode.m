function varargout = datacursormode(varargin)
%DATACURSORMODE  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'datacursormode', varargin{:});
end
