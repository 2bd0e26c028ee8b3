function [n, cutoffs, beta, kind] = kaiserord(edges, gains, deviations, varargin)
%KAISERORD  The order, cutoffs, Kaiser parameter and kind with which fir1 keeps to the DEVIATIONS from the GAINS of
%   the bands between EDGES, at a sample rate (2).
edges = reshape(edges, 2, []) * 2 / argument(1, 2, varargin{:});
cutoffs = mean(edges, 1);
down = -mag2db(min(deviations(:) ./ (gains(:) + (gains(:) == 0))));
beta = choose(down > 50, 0.1102 * (down - 8.7), 0.5842 * max(down - 21, 0) ^ 0.4 + 0.07886 * max(down - 21, 0));
n = ceil((down - 7.95) / (2.285 * pi * min(diff(edges, 1, 1))));
n = n + (gains(end) ~= 0 && mod(n, 2) == 1);
kinds = {'high', 'low'; 'DC-0', 'stop'; 'DC-0', 'DC-1'};
kind = kinds{min(numel(cutoffs), 3), 1 + (gains(1) ~= 0)};
end
