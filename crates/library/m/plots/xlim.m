function varargout = xlim(varargin)
%XLIM  The limits of the x axis. Sets them from two numbers, 'auto', 'manual', 'tight' or 'padded'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,2)', 'xlim', varargin{:});
end
