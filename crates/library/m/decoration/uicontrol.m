function varargout = uicontrol(varargin)
%UICONTROL  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uicontrol', varargin{:});
end
