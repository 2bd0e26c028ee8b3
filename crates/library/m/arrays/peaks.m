function varargout = peaks(n, y)
%PEAKS  A sample surface on an N-by-N grid from -3 to 3 (49 by default), or at the points of PEAKS(X, Y).
%   [X, Y, Z] = PEAKS(N) also gives the grid. With no outputs, it draws the surface.
if nargin < 1
    n = 49;
end
if nargin == 2
    X = n;
    Y = y;
elseif isscalar(n)
    [X, Y] = meshgrid(linspace(-3, 3, n(1)));
else
    [X, Y] = meshgrid(n);
end
Z = 3 * (1 - X) .^ 2 .* exp(-X .^ 2 - (Y + 1) .^ 2) - 10 * (X / 5 - X .^ 3 - Y .^ 5) .* exp(-X .^ 2 - Y .^ 2) - ...
    exp(-(X + 1) .^ 2 - Y .^ 2) / 3;
varargout = surface_or_outputs(nargout, X, Y, Z);
if nargout == 1
    varargout = {Z};
end
end
