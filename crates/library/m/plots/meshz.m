function varargout = meshz(varargin)
%MESHZ  Draws a mesh, without the curtain that MATLAB hangs around it.
varargout = graphics(nargout, 'double(1,1)', 'mesh', varargin{:});
end
