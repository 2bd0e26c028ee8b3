function varargout = ezcontour(f, domain, ~)
%EZCONTOUR  Draws as fcontour does, by default over [-2*pi 2*pi].
if nargin < 2
    domain = [-2 2] * pi;
end
varargout = field_plot(nargout, 'contour', f, domain);
end
