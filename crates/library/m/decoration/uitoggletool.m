function varargout = uitoggletool(varargin)
%UITOGGLETOOL  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uitoggletool', varargin{:});
end
