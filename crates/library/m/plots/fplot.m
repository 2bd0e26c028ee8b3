function varargout = fplot(f, varargin)
%FPLOT  Draws a function over an interval, by default [-5 5], from 500 points. A line specification and properties may
%   follow.
if nargin > 1 && isnumeric(varargin{1})
    varargout = function_plot(nargout, f, varargin{:});
else
    varargout = function_plot(nargout, f, [-5 5], varargin{:});
end
end
