function varargout = contour(varargin)
%CONTOUR  Draws level lines: CONTOUR(Z) or CONTOUR(X, Y, Z), then a number of levels or the levels. Gives the matrix
%   of contourc, and a handle.
varargout = contour_plot(nargout, 'contour', varargin{:});
end
