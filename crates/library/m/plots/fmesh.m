function varargout = fmesh(f, domain, varargin)
%FMESH  Draws f(x, y) as mesh does, over [MIN MAX] or [XMIN XMAX YMIN YMAX], by default [-5 5].
if nargin < 2
    domain = [-5 5];
end
varargout = field_plot(nargout, 'mesh', f, domain, varargin{:});
end
