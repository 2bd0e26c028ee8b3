function result = grid_interpolation(rank, is_mesh, varargin)
%GRID_INTERPOLATION  interpn in RANK dimensions, or with IS_MESH interp2 or interp3, which swap the first two.
given = leading_values(varargin{:});
method = interpolation_method(argument(numel(given) + 1, '', varargin{:}));
outside = argument(numel(given) + 2, choose(has_option(method, 'spline', 'makima'), 'extrap', NaN), varargin{:});
has_points = numel(given) > rank + 1;
V = given{1 + rank * has_points};
[points, queries] = deal({});
are_vectors = true;
are_alike = true;
for d = coder.unroll(1:rank)
    k = choose(is_mesh && d <= 2, 3 - d, d);
    if has_points
        points{d} = grid_vector(given{k}, d);
    else
        points{d} = (1:size(V, d))';
    end
    if numel(given) > 2 || rank == 1
        queries{d} = given{end - rank + k};
        are_vectors = are_vectors && isvector(queries{d});
        are_alike = are_alike && same_size(queries{d}, queries{1});
    else
        queries{d} = along_axis(1:2 ^ -argument(2, 1, given{:}):size(V, d), d);
    end
end
if numel(given) > 2 && are_vectors && ~are_alike
    for d = coder.unroll(1:rank)
        queries{d} = along_axis(queries{d}, d);
    end
end
result = gridded_values(points, V, queries, method, outside);
end
