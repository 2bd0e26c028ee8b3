function varargout = subimage(varargin)
%SUBIMAGE  Draws an image as imshow does.
varargout = graphics(nargout, 'double(1,1)', 'imshow', varargin{:});
end
