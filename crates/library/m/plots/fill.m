function varargout = fill(varargin)
%FILL  Draws filled polygons: FILL(X, Y, COLOUR), any number of times.
varargout = graphics(nargout, 'double(:,1)', 'fill', varargin{:});
end
