function varargout = xticks(varargin)
%XTICKS  The ticks of the x axis. Sets them from a vector or 'auto'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,:)', 'xticks', varargin{:});
end
