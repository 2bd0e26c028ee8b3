function results = field_plot(count, name, f, domain, varargin)
%FIELD_PLOT  Draws a handle, or an expression in two variables, from a grid of points with the function NAME.
if ischar(f)
    f = fcnchk(f);
end
[x, y] = meshgrid(linspace(domain(1), domain(2), 50), linspace(domain(end - 1), domain(end), 50));
results = graphics(count, 'double(1,1)', name, x, y, arrayfun(f, x, y), varargin{:});
end
