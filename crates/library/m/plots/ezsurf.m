function varargout = ezsurf(f, domain, ~)
%EZSURF  Draws as fsurf does, by default over [-2*pi 2*pi].
if nargin < 2
    domain = [-2 2] * pi;
end
varargout = field_plot(nargout, 'surf', f, domain);
end
