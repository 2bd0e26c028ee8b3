function varargout = slice(varargin)
%SLICE  Draws planes through a volume: SLICE(V, SX, SY, SZ) or SLICE(X, Y, Z, V, SX, SY, SZ).
varargout = graphics(nargout, 'double(:,1)', 'slice', varargin{:});
end
