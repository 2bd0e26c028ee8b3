function varargout = colororder(varargin)
%COLORORDER  The colours that series get in turn. Sets them from a matrix.
varargout = graphics(nargout > 0 || nargin == 0, 'double(:,3)', 'colororder', varargin{:});
end
