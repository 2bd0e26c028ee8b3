function X = lane_columns(x, dim)
%LANE_COLUMNS  A matrix with a column for each lane of X along DIM.
[before, n, after] = around(x, dim);
X = reshape(permute(reshape(x, before, n, after), [2, 1, 3]), n, before * after);
end
