function varargout = uimenu(varargin)
%UIMENU  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uimenu', varargin{:});
end
