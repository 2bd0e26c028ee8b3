function result = interp3(varargin)
%INTERP3  As interp2, in three dimensions: INTERP3(X, Y, Z, V, XQ, YQ, ZQ, METHOD, OUTSIDE).
result = grid_interpolation(3, true, varargin{:});
end
