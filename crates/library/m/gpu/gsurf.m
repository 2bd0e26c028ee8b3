function varargout = gsurf(varargin)
%GSURF  Draws a GPU array as a surface: GSURF(Z) or GSURF(X, Y, Z).
[varargout{1:nargout}] = surf(varargin{:});
end
