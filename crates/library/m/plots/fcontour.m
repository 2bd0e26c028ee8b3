function varargout = fcontour(f, domain, varargin)
%FCONTOUR  Draws f(x, y) as contour does, over [MIN MAX] or [XMIN XMAX YMIN YMAX], by default [-5 5].
if nargin < 2
    domain = [-5 5];
end
varargout = field_plot(nargout, 'contour', f, domain, varargin{:});
end
