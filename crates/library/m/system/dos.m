function varargout = dos(varargin)
%DOS  Runs a command of the shell, as system does.
[varargout{1:max(nargout, 1)}] = system(varargin{:});
end
