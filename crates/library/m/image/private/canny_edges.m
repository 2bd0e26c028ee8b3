function [BW, thresholds] = canny_edges(x, thresholds, sigma)
%CANNY_EDGES  The ridges of the smoothed gradient above the lower threshold that reach one above the higher.
bell = gaussian_weights(sigma, 2 * ceil(4 * sigma) + 1);
slope = gradient(bell);
slope = slope / sum(max(slope, 0), 1);
Gx = imfilter(imfilter(x, bell, 'replicate'), slope.', 'replicate');
Gy = imfilter(imfilter(x, bell.', 'replicate'), slope, 'replicate');
strength = hypot(Gx, Gy);
strength = strength / max([strength(:); realmin]);
if isempty(thresholds)
    % Seven pixels in ten are taken not to be edges.
    thresholds = (nnz(cumsum(imhist(strength, 64), 1) <= 0.7 * numel(x)) + 1) / 64;
end
thresholds = [thresholds(1) * choose(isscalar(thresholds), 0.4, 1), thresholds(end)];
weak = __generate__(@(i, j) strength(i, j) > thresholds(1) && is_ridge(strength, i, j, Gx(i, j), Gy(i, j)), ...
    size(x, 1), size(x, 2));
BW = imreconstruct(weak & strength > thresholds(2), weak);
end

function tf = is_ridge(S, i, j, gx, gy)
tf = i > 1 && j > 1 && i < size(S, 1) && j < size(S, 2);
share = min(abs(gx), abs(gy)) / max(abs(gx), abs(gy));
for side = -1:2:1
    [di, dj] = deal(side * choose(gy < 0, -1, 1), side * choose(gx < 0, -1, 1));
    tf = tf && S(i, j) >= share * S(i + di, j + dj) + ...
        (1 - share) * choose(abs(gx) > abs(gy), S(i, j + dj), S(i + di, j));
end
end
