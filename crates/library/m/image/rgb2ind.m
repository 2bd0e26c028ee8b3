function [X, map] = rgb2ind(RGB, colours, option)
%RGB2IND  An indexed image with a given map of COLOURS, or with at most that many, chosen for the least variance.
%   Errors are diffused to the neighbours, unless 'nodither' follows.
I = im2double(RGB);
if ~isscalar(colours)
    map = colours;
elseif colours < 1
    __fault__('fauve:rgb2ind:tolerance', 'Uniform quantisation is not supported.');
else
    map = chosen_colours(reshape(I, [], 3), colours(1));
end
X = index_image(nearest_colours(I, map, nargin < 3 || ~is_option(option, 'nodither')), ...
    choose(isscalar(colours), colours(1), size(colours, 1)));
end

function map = chosen_colours(pixels, count)
%#preallocated
coder.inline('never');
% The box with the most variance along one axis is cut at its mean, until there are enough.
members = {(1:size(pixels, 1))'};
[map, spread] = deal(zeros(count, 3));
changed = 1;
while true
    for box = changed
        [variance, map(box, :)] = var(pixels(members{box}, :), 1, 1);
        spread(box, :) = variance * numel(members{box});
    end
    [largest, at] = max(spread(:), [], 1);
    if numel(members) == count || largest < 1e-12
        break;
    end
    [box, axis] = ind2sub([count, 3], at(1));
    is_low = pixels(members{box}, axis) <= map(box, axis);
    members = [members, {members{box}(~is_low, 1)}];
    members{box} = members{box}(is_low, 1);
    changed = [box, numel(members)];
end
map = map(1:numel(members), :);
end

function X = nearest_colours(I, map, dithers)
%#preallocated
coder.inline('never');
X = zeros(size(I, 1), size(I, 2));
I = padarray(I, [1, 1]);
for i = 1:size(X, 1)
    for j = 1:size(X, 2)
        colour = reshape(clip(I(i + 1, j + 1, :), 0, 1), 1, 3);
        k = dsearchn(map, colour);
        X(i, j) = k - 1;
        for c = 1:3 * dithers
            % Floyd and Steinberg's shares.
            I(i + 1:i + 2, j:j + 2, c) = I(i + 1:i + 2, j:j + 2, c) + (colour(c) - map(k, c)) * [0, 0, 7; 3, 5, 1] / 16;
        end
    end
end
end
