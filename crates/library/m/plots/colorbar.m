function varargout = colorbar(varargin)
%COLORBAR  Adds a colour bar at the right of the axes, or removes it with 'off'.
varargout = graphics(nargout, 'double(1,1)', 'colorbar', varargin{:});
end
