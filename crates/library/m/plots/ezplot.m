function varargout = ezplot(f, interval)
%EZPLOT  Draws a function of one variable over an interval, by default [-2*pi 2*pi].
if nargin < 2
    interval = [-2 2] * pi;
end
varargout = function_plot(nargout, f, interval);
end
