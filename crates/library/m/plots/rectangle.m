function varargout = rectangle(varargin)
%RECTANGLE  Adds a rectangle with a 'Position', and corners that 'Curvature' rounds.
varargout = graphics(nargout, 'double(1,1)', 'rectangle', varargin{:});
end
