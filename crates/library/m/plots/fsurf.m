function varargout = fsurf(f, domain, varargin)
%FSURF  Draws f(x, y) as surf does, over [MIN MAX] or [XMIN XMAX YMIN YMAX], by default [-5 5].
if nargin < 2
    domain = [-5 5];
end
varargout = field_plot(nargout, 'surf', f, domain, varargin{:});
end
