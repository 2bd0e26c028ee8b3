function T = reshape(S, varargin)
%RESHAPE  The entries of a sparse matrix, column by column, under other extents.
[m, n] = size(reshape(1:numel(S), varargin{:}));
[i, j, v] = sparse_entries(S);
place = i - 1 + (j - 1) * size(S, 1);
T = sparse_from(mod(place, m) + 1, floor(place / m) + 1, v, m, n);
end
