function varargout = plot(varargin)
%PLOT  Draws lines through points: PLOT(Y), PLOT(X, Y) or PLOT(X, Y, SPEC), any number of times, then properties. A
%   matrix gives a line for each column. SPEC has a colour, a line style and a marker, as in 'r--o'.
varargout = graphics(nargout, 'double(:,1)', 'plot', varargin{:});
end
