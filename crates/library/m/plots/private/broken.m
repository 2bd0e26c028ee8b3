function path = broken(values, indices)
%BROKEN  The values that each column of INDICES selects, followed by NaN, as one column.
path = reshape([reshape(values(indices), size(indices)); NaN(1, size(indices, 2))], [], 1);
end
