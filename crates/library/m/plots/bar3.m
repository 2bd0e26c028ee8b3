function varargout = bar3(varargin)
%BAR3  Draws a box for each element of a matrix.
varargout = graphics(nargout, 'double(:,1)', 'bar3', varargin{:});
end
