function varargout = quiver3(varargin)
%QUIVER3  Draws arrows in three dimensions: QUIVER3(X, Y, Z, U, V, W, SCALE).
varargout = graphics(nargout, 'double(1,1)', 'quiver3', varargin{:});
end
