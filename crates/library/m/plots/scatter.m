function varargout = scatter(varargin)
%SCATTER  Draws a marker at each point: SCATTER(X, Y, AREAS, COLOURS). Takes 'filled' and a marker.
varargout = graphics(nargout, 'double(:,1)', 'scatter', varargin{:});
end
