function varargout = uipanel(varargin)
%UIPANEL  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uipanel', varargin{:});
end
