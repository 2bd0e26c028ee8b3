function varargout = fill3(varargin)
%FILL3  Draws filled polygons in three dimensions: FILL3(X, Y, Z, COLOUR).
varargout = graphics(nargout, 'double(:,1)', 'fill3', varargin{:});
end
