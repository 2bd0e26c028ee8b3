function varargout = contourf(varargin)
%CONTOURF  Draws as contour does, and fills between the lines.
varargout = contour_plot(nargout, 'contourf', varargin{:});
end
