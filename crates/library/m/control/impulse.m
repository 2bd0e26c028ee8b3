function varargout = impulse(varargin)
%IMPULSE  As step, for a unit impulse.
[varargout{1:nargout}] = channel_responses(false, varargin{:});
end
