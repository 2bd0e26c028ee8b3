function varargout = nanmin(varargin)
%NANMIN  The same as min, which skips NaN.
[varargout{1:max(nargout, 1)}] = min(varargin{:});
end
