function varargout = yticks(varargin)
%YTICKS  The ticks of the y axis. Sets them from a vector or 'auto'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,:)', 'yticks', varargin{:});
end
