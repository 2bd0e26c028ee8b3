function result = makima(x, y, varargin)
%MAKIMA  The modified Akima cubic through (X, Y) at POINTS, or without them as a piecewise polynomial.
result = cubic_curve('makima', x, y, varargin{:});
end
