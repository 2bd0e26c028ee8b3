function result = pchip(x, y, varargin)
%PCHIP  The shape-preserving cubic through (X, Y) at POINTS, or without them as a piecewise polynomial.
result = cubic_curve('pchip', x, y, varargin{:});
end
