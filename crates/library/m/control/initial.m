function varargout = initial(system, start, varargin)
%INITIAL  As step, from the state START with no input.
t = response_times(system, argument(1, [], varargin{:}));
[varargout{1:nargout}] = lsim(system, zeros(numel(t), size(system.B, 2)), t, start);
end
