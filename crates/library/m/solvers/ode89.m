function varargout = ode89(varargin)
%ODE89  Solves as ode113 does.
[varargout{1:nargout}] = ode113(varargin{:});
end
