function value = region_property(name, index, sizes, I)
%REGION_PROPERTY  One result of regionprops for the pixels at INDEX in an image of these SIZES, with intensities I.
[y, x, z] = ind2sub([sizes(1), sizes(2), prod(sizes(3:end))], index);
points = choose(numel(sizes) > 2, [x, y, z], [x, y]);
corner = min([points; ones(isempty(index), size(points, 2))], [], 1);
extent = max([points; zeros(1, size(points, 2))], [], 1) - corner + 1;
mask = @() accumarray([y - corner(2) + 1, x - corner(1) + 1], 1, [extent(2), extent(1)]) > 0;
switch name
    case 'Area', value = numel(index);
    case 'Centroid', value = mean(points, 1);
    case 'BoundingBox', value = [corner - 0.5, extent];
    case 'SubarrayIdx', value = {corner(2) + (0:extent(2) - 1), corner(1) + (0:extent(1) - 1)};
    case {'MajorAxisLength', 'MinorAxisLength', 'Eccentricity', 'Orientation'}, value = ellipse(name, x, -y);
    case 'ConvexHull', value = hull(x, y);
    case 'ConvexImage', value = convex_image(x - corner(1) + 1, y - corner(2) + 1, extent);
    case 'ConvexArea', value = nnz(convex_image(x - corner(1) + 1, y - corner(2) + 1, extent));
    case 'Solidity', value = numel(index) / nnz(convex_image(x - corner(1) + 1, y - corner(2) + 1, extent));
    case 'Circularity', value = circularity(numel(index), perimeter(mask()));
    case 'Image', value = mask();
    case 'FilledImage', value = imfill(mask(), 'holes');
    case 'FilledArea', value = nnz(imfill(mask(), 'holes'));
    case 'EulerNumber', value = bweuler(mask());
    case 'Extrema', value = extrema(x, y);
    case 'EquivDiameter', value = root(4 * numel(index) / pi);
    case 'Extent', value = numel(index) / prod(extent);
    case 'PixelIdxList', value = index;
    case 'PixelList', value = points;
    case 'Perimeter', value = perimeter(mask());
    case 'PixelValues', value = reshape(I(index), [], 1);
    case 'WeightedCentroid', value = sum(points .* double(reshape(I(index), [], 1)), 1) / sum(double(I(index)));
    case 'MeanIntensity', value = mean(I(index));
    case 'MinIntensity', value = min(I(index));
    case 'MaxIntensity', value = max(I(index));
end
end

function value = ellipse(name, x, y)
% A pixel is a unit square, whose own variance is 1 / 12.
[xx, yy] = deal(var(x, 1, 1) + 1 / 12, var(y, 1, 1) + 1 / 12);
xy = mean((x - mean(x, 1)) .* (y - mean(y, 1)), 1);
gap = hypot(xx - yy, 2 * xy);
switch name
    case 'MajorAxisLength', value = root(8 * (xx + yy + gap));
    case 'MinorAxisLength', value = root(8 * (xx + yy - gap));
    case 'Eccentricity', value = root(2 * gap / (xx + yy + gap));
    case 'Orientation', value = atan2d(2 * xy + 0, xx - yy) / 2;
end
value = choose(isempty(x), 0, value);
end

function corners = hull(x, y)
coder.inline('never');
corners = [x - 0.5, y; x + 0.5, y; x, y - 0.5; x, y + 0.5];
if ~isempty(x)
    corners = corners(convhull(corners), :);
end
end

function mask = convex_image(x, y, extent)
corners = hull(x, y);
mask = inpolygon(1:extent(1), (1:extent(2))', corners(:, 1), corners(:, 2));
end

function total = perimeter(mask)
coder.inline('never');
% Vossepoel and Smeulders' weights for straight steps, diagonal ones and corners.
total = 0;
if nnz(mask) > 1
    start = find(mask, 1);
    steps = abs(diff(traced_outline(mask, start(1), 8), 1, 1));
    diagonals = nnz(all(steps, 2));
    total = 0.98 * (size(steps, 1) - diagonals) + 1.406 * diagonals - ...
        0.091 * nnz(any(steps ~= circshift(steps, 1, 1), 2));
end
end

function c = circularity(area, outline)
c = min(4 * pi * area / outline ^ 2 * (1 - 0.5 / (outline / (2 * pi) + 0.5)) ^ 2, 1);
end

function points = extrema(x, y)
points = repmat(0.5, 8, 2);
if ~isempty(x)
    [top, bottom, left, right] = deal(min(y), max(y), min(x), max(x));
    points = [min(x(y == top)), top; max(x(y == top)), top; right, min(y(x == right)); right, max(y(x == right)); ...
        max(x(y == bottom)), bottom; min(x(y == bottom)), bottom; left, max(y(x == left)); left, min(y(x == left))];
    points = points + [-1, -1; 1, -1; 1, -1; 1, 1; 1, 1; -1, 1; -1, 1; -1, -1] / 2;
end
end
