function varargout = ode113(f, span, start, varargin)
%ODE113  As ode45, with one time in T for each step.
[varargout{1:nargout}] = solve_ode('ode113', f, span, start, argument(1, [], varargin{:}), varargin{2:end});
end
