function BW = imextendedmin(I, h, varargin)
%IMEXTENDEDMIN  The regional minima of imhmin.
BW = imregionalmin(imhmin(I, h, varargin{:}), varargin{:});
end
