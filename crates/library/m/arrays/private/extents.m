function sizes = extents(x, rank)
%EXTENTS  The first RANK extents of X, as a cell of scalars.
sizes = {};
for k = coder.unroll(1:rank)
    sizes{k} = size(x, k);
end
end
