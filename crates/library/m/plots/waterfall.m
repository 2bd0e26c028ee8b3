function varargout = waterfall(varargin)
%WATERFALL  Draws each row of a surface as a line.
varargout = graphics(nargout, 'double(1,1)', 'waterfall', varargin{:});
end
