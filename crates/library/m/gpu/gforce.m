function varargout = gforce(varargin)
%GFORCE  The older name of geval.
[varargout{1:nargout}] = geval(varargin{:});
end
