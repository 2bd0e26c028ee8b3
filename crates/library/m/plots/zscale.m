function varargout = zscale(varargin)
%ZSCALE  The scale of the z axis. Sets it to 'linear' or 'log'.
varargout = graphics(nargout > 0 || nargin == 0, 'char(1,:)', 'zscale', varargin{:});
end
