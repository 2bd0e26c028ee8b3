function varargout = ode78(varargin)
%ODE78  Solves as ode113 does.
[varargout{1:nargout}] = ode113(varargin{:});
end
