function BW = imextendedmax(I, h, varargin)
%IMEXTENDEDMAX  The regional maxima of imhmax.
BW = imregionalmax(imhmax(I, h, varargin{:}), varargin{:});
end
