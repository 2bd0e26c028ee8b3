function y = along_axis(v, dim)
%ALONG_AXIS  The elements of V laid along the constant dimension DIM.
sizes = extents(1, max(dim, 2));
sizes{dim} = numel(v);
y = reshape(v, sizes{:});
end
