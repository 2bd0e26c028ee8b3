function varargout = zlabel(varargin)
%ZLABEL  Labels the z axis.
varargout = graphics(nargout, 'double(1,1)', 'zlabel', varargin{:});
end
