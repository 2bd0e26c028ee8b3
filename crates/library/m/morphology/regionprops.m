function stats = regionprops(regions, varargin)
%REGIONPROPS  A struct for each object of a binary image, each label, or each component of bwconncomp, with the named
%   measures, the 'basic' ones (Area, Centroid and BoundingBox; the default) or 'all'. A grey image may come second.
has_image = nargin > 1 && (isnumeric(varargin{1}) || islogical(varargin{1}));
I = argument(1, [], varargin{1:has_image});
asked = varargin(1 + has_image:end);
if ischar(regions)
    __fault__('fauve:regionprops:table', 'Tables are not supported.');
elseif isstruct(regions)
    [lists, sizes] = deal(regions.PixelIdxList, regions.ImageSize);
else
    L = regions;
    if islogical(regions)
        L = bwlabeln(regions);
    end
    [lists, sizes] = deal(label_lists(L, floor(double(max([L(:); 0])))), size(L));
end
names = {'Area', 'Centroid', 'BoundingBox', 'SubarrayIdx', 'MajorAxisLength', 'MinorAxisLength', 'Eccentricity', ...
    'Orientation', 'ConvexHull', 'ConvexImage', 'ConvexArea', 'Circularity', 'Image', 'FilledImage', 'FilledArea', ...
    'EulerNumber', 'Extrema', 'EquivDiameter', 'Solidity', 'Extent', 'PixelIdxList', 'PixelList', 'Perimeter', ...
    'PixelValues', 'WeightedCentroid', 'MeanIntensity', 'MinIntensity', 'MaxIntensity'};
for k = coder.unroll(1:numel(asked))
    if ischar(asked{k}) && ~has_option(asked{k}, 'basic', 'all', names{:})
        __fault__('fauve:regionprops:measure', 'Measure {} of this call is not supported.', k);
    end
end
chosen = {};
blank = struct();
for k = coder.unroll(1:numel(names) - 5 * ~has_image)
    if is_requested(names{k}, asked{:}) || is_requested('all', asked{:}) || ...
            (k <= 3 && (isempty(asked) || is_requested('basic', asked{:})))
        chosen{end + 1} = names{k};
        blank.(names{k}) = [];
    end
end
stats = repmat(blank, numel(lists), 1);
for r = 1:numel(lists)
    for k = coder.unroll(1:numel(chosen))
        stats(r).(chosen{k}) = region_property(chosen{k}, double(lists{r}(:)), sizes, I);
    end
end
end
