function varargout = polarplot(varargin)
%POLARPLOT  Draws lines through points that are given by their angles, in radians, and radii.
varargout = graphics(nargout, 'double(:,1)', 'polarplot', varargin{:});
end
