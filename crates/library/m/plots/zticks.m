function varargout = zticks(varargin)
%ZTICKS  The ticks of the z axis. Sets them from a vector or 'auto'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,:)', 'zticks', varargin{:});
end
