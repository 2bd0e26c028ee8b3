function [J, index] = bwselect(BW, columns, rows, varargin)
%BWSELECT  The objects that hold the pixels at these COLUMNS and ROWS, and their positions. Takes a connectivity.
seeds = false(size(BW));
seeds(sub2ind(size(BW), round(rows), round(columns))) = true;
J = imreconstruct(seeds, BW ~= 0, varargin{:});
index = find(J);
end
