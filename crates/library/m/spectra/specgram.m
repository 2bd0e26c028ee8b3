function [S, f, t] = specgram(x, varargin)
%SPECGRAM  SPECGRAM(X, NFFT, RATE, WINDOW, OVERLAP) is the old form of spectrogram, with a Hann window.
points = argument(1, min(numel(x), 256), varargin{:});
rate = argument(2, 2, varargin{:});
window = argument(3, points, varargin{:});
w = choose(isscalar(window), hanning(window(1)), window(:));
overlap = argument(4, ceil(numel(w) / 2), varargin{:});
if nargout == 0
    spectrogram(x, w, overlap, points, rate, 'yaxis');
else
    [S, f, t] = spectrogram(x, w, overlap, points, rate);
    t = t - t(1);
end
end
