function varargout = gsubplot(varargin)
%GSUBPLOT  Jacket's name for subplot.
[varargout{1:nargout}] = subplot(varargin{:});
end
