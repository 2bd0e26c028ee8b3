function varargout = stem3(varargin)
%STEM3  Draws Z, or Z over X and Y, as stems from the x-y plane.
varargout = graphics(nargout, 'double(:,1)', 'stem3', varargin{:});
end
