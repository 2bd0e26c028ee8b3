function [X, Y, Z] = meshgrid(x, y, z)
%MESHGRID  Coordinates of the points of a grid in two or three dimensions; X varies along rows and Y down columns.
if nargin < 2
    y = x;
    z = x;
end
if nargin < 3 && nargout < 3
    sizes = {numel(y), numel(x)};
else
    sizes = {numel(y), numel(x), numel(z)};
    Z = expand(along_axis(z, 3), sizes{:});
end
X = expand(along_axis(x, 2), sizes{:});
Y = expand(along_axis(y, 1), sizes{:});
end
