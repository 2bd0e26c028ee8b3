function varargout = zlim(varargin)
%ZLIM  The limits of the z axis. Sets them from two numbers, 'auto', 'manual', 'tight' or 'padded'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,2)', 'zlim', varargin{:});
end
