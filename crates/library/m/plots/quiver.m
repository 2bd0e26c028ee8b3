function varargout = quiver(varargin)
%QUIVER  Draws arrows: QUIVER(U, V) or QUIVER(X, Y, U, V, SCALE). A SCALE of 0 draws them at their true length.
varargout = graphics(nargout, 'double(1,1)', 'quiver', varargin{:});
end
