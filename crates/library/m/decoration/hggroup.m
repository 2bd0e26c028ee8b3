function varargout = hggroup(varargin)
%HGGROUP  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'hggroup', varargin{:});
end
