function varargout = rng(varargin)
%RNG  The older name of gpurng.
[varargout{1:nargout}] = gpurng(varargin{:});
end
