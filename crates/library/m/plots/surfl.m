function varargout = surfl(varargin)
%SURFL  Draws a surface that is shaded by a light.
varargout = graphics(nargout, 'double(1,1)', 'surfl', varargin{:});
end
