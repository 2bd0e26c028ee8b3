function varargout = pbaspect(varargin)
%PBASPECT  The proportions of the box of the axes. Sets them from three numbers.
varargout = graphics(nargout > 0 || nargin == 0, 'double(1,3)', 'pbaspect', varargin{:});
end
