function varargout = linkprop(varargin)
%LINKPROP  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'linkprop', varargin{:});
end
