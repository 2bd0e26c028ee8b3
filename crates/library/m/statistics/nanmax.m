function varargout = nanmax(varargin)
%NANMAX  The same as max, which skips NaN.
[varargout{1:max(nargout, 1)}] = max(varargin{:});
end
