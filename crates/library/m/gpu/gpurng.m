function varargout = gpurng(varargin)
%GPURNG  The same as rng, since the random numbers of GPU arrays take their key from its stream.
[varargout{1:nargout}] = rng(varargin{:});
end
