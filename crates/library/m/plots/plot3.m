function varargout = plot3(varargin)
%PLOT3  Draws lines through points in three dimensions: PLOT3(X, Y, Z, SPEC).
varargout = graphics(nargout, 'double(:,1)', 'plot3', varargin{:});
end
