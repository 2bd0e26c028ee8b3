function varargout = clabel(varargin)
%CLABEL  Labels the lines of a contour plot with their levels.
varargout = graphics(nargout, 'double(:,1)', 'clabel', varargin{:});
end
