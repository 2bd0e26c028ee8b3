function P = point_rows(varargin)
%POINT_ROWS  A row for each point, from a matrix or from an argument for each coordinate.
given = leading_values(varargin{:});
P = double(given{1});
for k = coder.unroll(2:numel(given))
    P = [reshape(P, [], k - 1), double(given{k}(:))];
end
if ~allfinite(P)
    __fault__('MATLAB:delaunay:NonFiniteInputErrId', 'The coordinates must be finite.');
end
end
