function varargout = uipushtool(varargin)
%UIPUSHTOOL  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uipushtool', varargin{:});
end
