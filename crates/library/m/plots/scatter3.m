function varargout = scatter3(varargin)
%SCATTER3  Draws a marker at each point in three dimensions: SCATTER3(X, Y, Z, AREAS, COLOURS).
varargout = graphics(nargout, 'double(:,1)', 'scatter3', varargin{:});
end
