function varargout = line(varargin)
%LINE  Adds lines to the axes without clearing them: LINE(X, Y) or LINE(X, Y, Z).
varargout = graphics(nargout, 'double(:,1)', 'line', varargin{:});
end
