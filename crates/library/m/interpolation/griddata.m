function [X, Y, result] = griddata(x, y, varargin)
%GRIDDATA  GRIDDATA(X, Y, V, XQ, YQ, METHOD) interpolates values at scattered points; a row and a column make a grid.
%   METHOD is 'linear' or 'cubic', which give NaN outside the convex hull, 'nearest' or 'v4' (a biharmonic spline).
%   GRIDDATA(X, Y, Z, V, XQ, YQ, ZQ) does the same in space.
given = leading_values(varargin{:});
method = argument(numel(given) + 1, 'linear', varargin{:});
if numel(given) == 5
    [z, v, xq, yq, zq] = given{:};
    X = reshape(griddatan([x(:), y(:), z(:)], v, [xq(:), yq(:), zq(:)], method), size(xq));
    return;
end
[v, xq, yq] = given{:};
if isvector(x) && isvector(y) && ~isvector(v)
    [x, y] = meshgrid(x, y);
end
[X, Y] = deal(xq + 0 * yq, yq + 0 * xq);
result = reshape(griddatan([x(:), y(:)], v, [X(:), Y(:)], method), size(X));
if nargout < 2
    X = result;
end
end
