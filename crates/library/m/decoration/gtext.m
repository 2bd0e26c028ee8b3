function varargout = gtext(varargin)
%GTEXT  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'gtext', varargin{:});
end
