function [levels, effectiveness] = multithresh(I, varargin)
%MULTITHRESH  The N (1) levels, in the class of the image, that split its 256-bin histogram best, by Otsu's measure.
%#preallocated
n = argument(1, 1, varargin{:});
[low, high] = bounds(double(I(:)), 1);
p = imhist(im2uint8(rescale(double(I(:))))) / numel(I);
[mass, moment] = deal([0; cumsum(p, 1)], [0; cumsum(p .* (0:255)', 1)]);
% GAIN(a, b) is what a class from bin a up to before bin b adds. Each pass lets one more class end at every bin.
gain = where(mass.' > mass, (moment.' - moment) .^ 2 ./ (mass.' - mass), -Inf);
best = gain(1, :);
starts = zeros(n, 257);
for k = 1:n
    [best, starts(k, :)] = max(best.' + gain, [], 1);
end
cuts = 257;
for k = n:-1:1
    cuts = [starts(k, cuts(1)), cuts];
end
% In the middle of the empty bins that follow a class.
last_empty = lookup(mass, mass(cuts(1:n)));
levels = __cast__(low + (high - low) * ((cuts(1:n) + last_empty(:).') / 2 - 2) / 255, class(I));
effectiveness = (best(end) - moment(end) ^ 2) / (sum(p .* (0:255)' .^ 2, 1) - moment(end) ^ 2);
end
