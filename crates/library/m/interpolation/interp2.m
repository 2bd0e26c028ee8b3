function result = interp2(varargin)
%INTERP2  Interpolates the samples V on a grid: INTERP2(X, Y, V, XQ, YQ, METHOD, OUTSIDE). X and Y may be left out.
%   METHOD is 'linear', 'nearest', 'cubic', 'makima' or 'spline'. OUTSIDE is the value beyond the grid.
%   INTERP2(V, K) halves the spacing K times.
result = grid_interpolation(2, true, varargin{:});
end
