function varargout = remez(varargin)
%REMEZ  The old name of firpm.
[varargout{1:max(nargout, 1)}] = firpm(varargin{:});
end
