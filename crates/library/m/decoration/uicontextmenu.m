function varargout = uicontextmenu(varargin)
%UICONTEXTMENU  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uicontextmenu', varargin{:});
end
