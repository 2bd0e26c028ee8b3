function varargout = light(varargin)
%LIGHT  Shades the surfaces and patches of the axes, as from a light near the viewer.
varargout = graphics(nargout, 'double(1,1)', 'light', varargin{:});
end
