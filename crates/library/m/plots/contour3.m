function varargout = contour3(varargin)
%CONTOUR3  Draws as contour does, with each line at its height.
varargout = contour_plot(nargout, 'contour3', varargin{:});
end
