function varargout = surf(varargin)
%SURF  Draws a surface: SURF(Z) or SURF(X, Y, Z), with optional colour data.
varargout = graphics(nargout, 'double(1,1)', 'surf', varargin{:});
end
