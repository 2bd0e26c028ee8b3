function varargout = impixelinfo(varargin)
%IMPIXELINFO  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'impixelinfo', varargin{:});
end
