function varargout = ezmesh(f, domain, ~)
%EZMESH  Draws as fmesh does, by default over [-2*pi 2*pi].
if nargin < 2
    domain = [-2 2] * pi;
end
varargout = field_plot(nargout, 'mesh', f, domain);
end
