function [P, f] = csd(x, y, varargin)
%CSD  CSD(X, Y, NFFT, RATE, WINDOW, OVERLAP) is the old cross spectrum: with a Hann window and no overlap by default,
%   and neither doubled nor divided by the rate (2).
points = argument(1, min(numel(x), 256), varargin{:});
window = argument(3, points, varargin{:});
[P, f] = cpsd(y, x, choose(isscalar(window), hanning(window(1)), window(:)), argument(4, 0, varargin{:}), points, 1, ...
    'twosided');
kept = 1:choose(isreal(x) && isreal(y), floor(points / 2) + 1, points);
[P, f] = deal(P(kept, 1), f(kept, 1) * argument(2, 2, varargin{:}));
end
