function varargout = rlim(varargin)
%RLIM  Sets the radii at the centre and the rim of polar axes.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,2)', 'rlim', varargin{:});
end
