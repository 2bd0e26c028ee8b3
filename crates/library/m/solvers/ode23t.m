function varargout = ode23t(f, span, start, varargin)
%ODE23T  Solves stiff equations, by the method of ode15s.
[varargout{1:nargout}] = solve_ode('ode23t', f, span, start, argument(1, [], varargin{:}), varargin{2:end});
end
