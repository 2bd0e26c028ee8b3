function varargout = clim(varargin)
%CLIM  The data that the ends of the colour map stand for. Sets them from two numbers or 'auto'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,2)', 'clim', varargin{:});
end
