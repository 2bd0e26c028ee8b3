function varargout = ode23tb(f, span, start, varargin)
%ODE23TB  Solves stiff equations, by the method of ode15s.
[varargout{1:nargout}] = solve_ode('ode23tb', f, span, start, argument(1, [], varargin{:}), varargin{2:end});
end
