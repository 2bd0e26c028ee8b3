function varargout = meshc(varargin)
%MESHC  Draws a mesh with its contours below it.
varargout = graphics(nargout, 'double(:,1)', 'meshc', varargin{:});
end
