function varargout = yscale(varargin)
%YSCALE  The scale of the y axis. Sets it to 'linear' or 'log'.
varargout = graphics(nargout > 0 || nargin == 0, 'char(1,:)', 'yscale', varargin{:});
end
