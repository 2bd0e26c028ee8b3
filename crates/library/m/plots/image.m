function varargout = image(varargin)
%IMAGE  Draws true colours, or indices into the colour map, as pixels: IMAGE(C) or IMAGE(X, Y, C).
varargout = graphics(nargout, 'double(1,1)', 'image', varargin{:});
end
