function varargout = imagesc(varargin)
%IMAGESC  Draws a matrix as pixels, scaled to the colour map: IMAGESC(C, LIMITS) or IMAGESC(X, Y, C).
varargout = graphics(nargout, 'double(1,1)', 'imagesc', varargin{:});
end
