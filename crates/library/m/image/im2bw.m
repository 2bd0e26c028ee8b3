function BW = im2bw(I, varargin)
%IM2BW  Where an image is brighter than a level from 0 to 1 (0.5). An indexed image is followed by its map.
if nargin > 1 && ~isscalar(varargin{1})
    BW = im2double(ind2gray(I, varargin{1})) > argument(2, 0.5, varargin{:});
else
    BW = im2double(im2gray(I)) > argument(1, 0.5, varargin{:});
end
end
