function varargout = xscale(varargin)
%XSCALE  The scale of the x axis. Sets it to 'linear' or 'log'.
varargout = graphics(nargout > 0 || nargin == 0, 'char(1,:)', 'xscale', varargin{:});
end
