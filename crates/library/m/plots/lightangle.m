function varargout = lightangle(varargin)
%LIGHTANGLE  Adds a light, as light does. Its position is ignored.
varargout = graphics(nargout, 'double(1,1)', 'light');
end
