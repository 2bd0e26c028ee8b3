function result = interpn(varargin)
%INTERPN  As interp2, in any number of dimensions, on a grid as ndgrid makes it.
given = leading_values(varargin{:});
n = numel(given);
if n <= 2
    result = grid_interpolation(__rank__(given{1}), false, varargin{:});
elseif mod(n, 2) == 0 || (~isvector(given{1}) && ndims(given{1}) == n - 1)
    result = grid_interpolation(n - 1, false, varargin{:});
else
    result = grid_interpolation((n - 1) / 2, false, varargin{:});
end
end
