function varargout = gfigure(varargin)
%GFIGURE  Jacket's name for figure.
[varargout{1:nargout}] = figure(varargin{:});
end
