function varargout = errorbar(varargin)
%ERRORBAR  Draws a line with error bars: ERRORBAR(X, Y, E), ERRORBAR(X, Y, BELOW, ABOVE), or with LEFT and RIGHT too.
varargout = graphics(nargout, 'double(:,1)', 'errorbar', varargin{:});
end
