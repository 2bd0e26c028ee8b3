function results = function_plot(count, f, interval, varargin)
%FUNCTION_PLOT  Draws a handle, or a text that names a function or is an expression in x.
if ischar(f)
    f = fcnchk(f);
end
x = linspace(interval(1), interval(2), 500);
results = graphics(count, 'double(:,1)', 'plot', x, arrayfun(f, x), varargin{:});
if ~ishold()
    xlim(interval(1:2));
end
end
