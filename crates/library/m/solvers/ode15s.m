function varargout = ode15s(f, span, start, varargin)
%ODE15S  As ode45, for stiff equations, by numerical differentiation formulas. The mass matrix may be singular.
[varargout{1:nargout}] = solve_ode('ode15s', f, span, start, argument(1, [], varargin{:}), varargin{2:end});
end
