function [counts, levels] = graycomatrix(I, varargin)
%GRAYCOMATRIX  How often each grey level has each other at an 'Offset' ([0 1]); a page for each row of offsets.
%   Takes 'NumLevels' (8), 'GrayLimits' and 'Symmetric'. A second result is the level of each pixel.
%#preallocated
varargin = spelled_out({'graylimits', 'numlevels', 'offset', 'symmetric'}, varargin{:});
n = option_value('numlevels', choose(islogical(I), 2, 8), varargin{:});
limits = double(argument(1, [min(I(:)), max(I(:))], option_value('graylimits', getrangefromclass(I), varargin{:})));
levels = min(max(floor((double(I) - limits(1)) * n / (limits(2) - limits(1))) + 1, 1), n);
offsets = option_value('offset', [0, 1], varargin{:});
counts = zeros(n, n, size(offsets, 1));
for k = 1:size(offsets, 1)
    rows = max(1, 1 - offsets(k, 1)):size(I, 1) - max(offsets(k, 1), 0);
    columns = max(1, 1 - offsets(k, 2)):size(I, 2) - max(offsets(k, 2), 0);
    pairs = levels(rows, columns) + n * (levels(rows + offsets(k, 1), columns + offsets(k, 2)) - 1);
    page = reshape(bin_counts(pairs(:), n ^ 2), n, n);
    counts(:, :, k) = page + option_value('symmetric', false, varargin{:}) * page.';
end
end
