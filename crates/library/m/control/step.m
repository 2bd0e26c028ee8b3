function varargout = step(varargin)
%STEP  [Y, T, X] = STEP(MODEL, T) is the response to a unit step in each input: at even times, up to a time, or until it
%   has settled. Without results it draws it.
[varargout{1:nargout}] = channel_responses(true, varargin{:});
end
