function varargout = daspect(varargin)
%DASPECT  The units along x, y and z that are drawn equally long. Sets them from three numbers.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,3)', 'daspect', varargin{:});
end
