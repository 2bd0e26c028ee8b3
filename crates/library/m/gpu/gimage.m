function varargout = gimage(varargin)
%GIMAGE  Draws a GPU array as pixels, scaled to the colour map, as imagesc does.
[varargout{1:nargout}] = imagesc(varargin{:});
end
