function varargout = pcolor(varargin)
%PCOLOR  Draws a matrix as a grid of coloured cells: PCOLOR(C) or PCOLOR(X, Y, C).
varargout = graphics(nargout, 'double(1,1)', 'pcolor', varargin{:});
end
