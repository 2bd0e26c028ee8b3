function varargout = ylim(varargin)
%YLIM  The limits of the y axis. Sets them from two numbers, 'auto', 'manual', 'tight' or 'padded'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,2)', 'ylim', varargin{:});
end
