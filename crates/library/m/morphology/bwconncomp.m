function components = bwconncomp(BW, varargin)
%BWCONNCOMP  A struct with the Connectivity, ImageSize, NumObjects and a PixelIdxList of each object of bwlabeln.
[L, count] = bwlabeln(BW, varargin{:});
components = struct('Connectivity', argument(1, choose(ismatrix(BW), 8, 26), varargin{:}), 'ImageSize', size(BW), ...
    'NumObjects', count, 'PixelIdxList', {label_lists(L, count)});
end
