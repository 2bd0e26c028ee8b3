function varargout = hgtransform(varargin)
%HGTRANSFORM  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'hgtransform', varargin{:});
end
