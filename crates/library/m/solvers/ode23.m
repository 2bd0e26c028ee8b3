function varargout = ode23(f, span, start, varargin)
%ODE23  As ode45, by the pair of Bogacki and Shampine, which is of lower order.
[varargout{1:nargout}] = solve_ode('ode23', f, span, start, argument(1, [], varargin{:}), varargin{2:end});
end
