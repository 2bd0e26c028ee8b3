function varargout = axis(varargin)
%AXIS  The limits of the axes. Sets them from [XMIN XMAX YMIN YMAX ZMIN ZMAX], or takes 'equal', 'square', 'tight',
%   'image', 'padded', 'auto', 'manual', 'normal', 'ij', 'xy', 'on' and 'off'.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,:)', 'axis', varargin{:});
end
