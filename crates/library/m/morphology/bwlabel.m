function [L, count] = bwlabel(BW, varargin)
%BWLABEL  Numbers the connected objects of an image, down the columns. The connectivity is 8 (the default) or 4.
[L, count] = bwlabeln(as_matrix(BW), varargin{:});
end
