function varargout = uibuttongroup(varargin)
%UIBUTTONGROUP  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uibuttongroup', varargin{:});
end
