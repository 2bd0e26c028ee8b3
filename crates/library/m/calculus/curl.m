function varargout = curl(varargin)
%CURL  [CZ, CAV] of a field (U, V), or [CX, CY, CZ, CAV] of (U, V, W); CAV is the angular velocity, and a lone result.
%   The coordinates of the grid may come first.
D = field_derivatives(varargin{:});
z = D{2}{1} - D{1}{2};
if numel(D) == 2
    varargout = {z, z / 2};
else
    x = D{3}{2} - D{2}{3};
    y = D{1}{3} - D{3}{1};
    [u, v, w] = varargin{end - 2:end};
    varargout = {x, y, z, (x .* u + y .* v + z .* w) ./ (2 * root(u .^ 2 + v .^ 2 + w .^ 2))};
end
if nargout < 2
    varargout = varargout(end);
end
end
