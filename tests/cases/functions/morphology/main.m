% Morphology and the measures of regions.
B = varying(['.........'; '.####..#.'; '.#..#..#.'; '.####.#..'; '.###.....'; '.###...##'; '.......##'] == '#'); G = varying(uint8(mod((1:6)' * (3:9) * 7, 251)));
show(imdilate(B, [1 1 0]), imerode(B, strel('square', 2)), imdilate(G, strel('diamond', 1)), imopen(G, ones(2, 3)), imtophat(G, ones(3)), bwhitmiss(B, [0 1 -1]), getnhood(strel('disk', 2, 0)), getnhood(strel('line', 5, 45)))
expect(sum(getnhood(strel('disk', 5))), [5 7 9 9 9 9 9 7 5]); expect(imclose([0 1 0 1 0], [1 1 1]), [0 1 1 1 0]); expect(imbothat([0 1 0 1 0], [1 1 1]), [0 0 1 0 0])
[L, n] = bwlabel(B, 4); show(L, n, bwlabeln(cat(3, B, ~B), 6), bwareaopen(B, 4), bwperim(B), bweuler(B), bwarea(B), imfill(B, 'holes'), imfill(G, 'holes'), imclearborder(B), bwareafilt(B, 1))
show(imreconstruct(G - 50, G), imregionalmax(G), imregionalmin(G, 4), imhmax(G, 30), imhmin(G, 30), imextendedmax(G, 30), imextendedmin(G, 30), bwdist(B), bwdist(B, 'chessboard'), labelmatrix(bwconncomp(B)))
show(bwmorph(B, 'clean'), bwmorph(B, 'remove'), bwmorph(B, 'majority'), bwmorph(B, 'thin', Inf), bwmorph(B, 'diag'), double(applylut(B, makelut(@(x) x(1) && ~x(6), 3))))
expect(find(bwselect(B, 8, 2)), [46; 51; 52]); expect(bwmorph([1 0 0; 1 0 1; 0 0 1], 'bridge'), logical([1 1 0; 1 1 1; 0 1 1]))
expect(nnz(bwmorph(true(4), 'shrink', Inf)), 1); expect(bwmorph([0 1 1 1 0], 'endpoints'), logical([0 1 0 1 0])); expect(watershed([1 2 3 2 1; 1 2 3 2 1]), uint8([1 1 0 2 2; 1 1 0 2 2])); [~, k] = bwdist([1 0 0 0 1]); expect(k, uint32([1 1 1 5 5]))
s = regionprops(B); show(size(s), [s.Area], cat(1, s.Centroid), cat(1, s.BoundingBox))
s = regionprops(bwlabel(B), double(B) .* (1:9), 'all'); t = s(1); show(t.MajorAxisLength, t.MinorAxisLength, t.Eccentricity, t.Orientation, t.FilledArea, t.EulerNumber, t.Extrema, t.Extent, t.PixelList, t.WeightedCentroid, t.MeanIntensity, t.Image)
s = regionprops(true(3), {'Perimeter', 'Solidity'}); expect([s.Perimeter s.Solidity], [7.476 1]); expect(size(regionprops(false(2))), [0 1])
[b, ~, n] = bwboundaries(B); expect([numel(b) n], [4 3]); expect(b{3}, [6 8; 6 9; 7 9; 7 8; 6 8])
expect(imimposemin(uint8([5 1 5 3 5]), [0 0 0 1 0]), uint8([6 6 6 0 6])); expect(bwconvhull([1 0 1; 0 0 0]), logical([1 1 1; 0 0 0]))
