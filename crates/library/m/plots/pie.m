function varargout = pie(varargin)
%PIE  Draws a pie chart: PIE(X, EXPLODE, LABELS).
varargout = graphics(nargout, 'double(:,1)', 'pie', varargin{:});
end
