function [D, nearest] = bwdist(BW, metric)
%BWDIST  The distance from each pixel to the nearest that is set, and that one's position. The METRIC is 'euclidean'
%   (the default), 'cityblock' or 'chessboard'.
if nargin < 2
    metric = 'euclidean';
end
if is_option(metric, 'euclidean')
    combine = @(d, steps) d + steps ^ 2;
elseif has_option(metric, 'cityblock', 'chessboard')
    combine = choose(is_option(metric, 'cityblock'), @plus, @max);
else
    __fault__('fauve:bwdist:metric', 'This metric is not supported.');
end
D = where(BW ~= 0, 0, Inf);
nearest = reshape(1:numel(BW), size(BW)) .* (BW ~= 0);
for dim = coder.unroll(1:__rank__(BW))
    [D, moves] = __lanes__(@(v) __generate__(@(k, ~) closest(combine, v, k), numel(v), 1), D, dim);
    nearest(:) = nearest((1:numel(BW))' + around(BW, dim) * moves(:));
end
D = single(choose(is_option(metric, 'euclidean'), root(D), D));
nearest = uint32(nearest);
end

function [best, move] = closest(combine, v, k)
[best, move, steps] = deal(v(k), 0, 1);
while combine(0, steps) <= best && steps < max(k, numel(v) + 1 - k)
    if steps < k && combine(v(k - steps), steps) <= best && v(k - steps) < Inf
        [best, move] = deal(combine(v(k - steps), steps), -steps);
    end
    if k + steps <= numel(v) && combine(v(k + steps), steps) < best
        [best, move] = deal(combine(v(k + steps), steps), steps);
    end
    steps = steps + 1;
end
end
