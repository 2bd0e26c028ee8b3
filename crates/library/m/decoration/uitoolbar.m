function varargout = uitoolbar(varargin)
%UITOOLBAR  Is not drawn. It gives an object that only keeps its properties.
varargout = ignored(nargout, 'uitoolbar', varargin{:});
end
