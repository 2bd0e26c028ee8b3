function varargout = ode45(f, span, start, varargin)
%ODE45  [T, Y] = ODE45(F, SPAN, START, OPTIONS) solves y' = F(t, y), by the Runge-Kutta pair of Dormand and Prince.
%   Y has a row for each time in T. With more than two times in SPAN, T is those. See odeset for OPTIONS.
%   [TE, YE, IE] follow: the times, states and numbers of the events that occurred. One result is a struct for deval.
[varargout{1:nargout}] = solve_ode('ode45', f, span, start, argument(1, [], varargin{:}), varargin{2:end});
end
