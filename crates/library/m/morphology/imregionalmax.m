function BW = imregionalmax(I, varargin)
%IMREGIONALMAX  The plateaus whose neighbours are all lower. Takes a connectivity.
[~, ~, ranks] = unique(I(:));
ranks = reshape(ranks, size(I));
BW = ranks > imreconstruct(ranks - 1, ranks, varargin{:});
end
