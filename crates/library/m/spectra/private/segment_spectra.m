function [S, f, t, scales] = segment_spectra(x, is_real, window, overlap, points, rate, varargin)
%SEGMENT_SPECTRA  The transform of each windowed segment of the column X, with its frequencies and middle times.
%   SCALES turn squared magnitudes into a density, or with 'power' into power. Empty arguments take their defaults.
varargin = spelled_out({'onesided', 'twosided', 'centered', 'psd', 'power', 'xaxis', 'yaxis'}, varargin{:});
n = numel(x);
window = argument(1, floor(n / 4.5), window);
w = choose(isscalar(window), hamming(window(1) ^ isscalar(window)), window(:));
m = numel(w);
hop = m - argument(1, floor(m / 2), overlap);
if m > n || hop(1) < 1
    __fault__('signal:welchparse:invalidSegmentLength', 'A segment must fit in the signal and exceed the overlap.');
end
starts = 0:hop(1):n - m;
segments = w .* reshape(x((1:m)' + starts), m, []);
points = argument(1, max(256, 2 ^ nextpow2(m)), points);
t = (starts + m / 2) / rate;
scales = choose(has_option('power', varargin{:}), 1 / sum(w, 1) ^ 2, 1 / (rate * sumsq(w, 1)));
if ~isscalar(points)
    f = points(:);
    S = exp(-2i * pi * f .* (0:m - 1) / rate) * segments;
    return;
end
count = points(1);
% A segment that is longer than the transform wraps around.
segments = sum(reshape([segments; zeros(mod(-m, count), numel(starts))], count, [], numel(starts)), 2);
S = fft(reshape(segments, count, []), [], 1);
if has_option('centered', varargin{:})
    k = (floor(count / 2) + 1 - count:floor(count / 2))';
elseif is_real && ~has_option('twosided', varargin{:})
    k = (0:floor(count / 2))';
    scales = scales * (1 + (k > 0 & 2 * k < count));
else
    k = (0:count - 1)';
end
S = S(mod(k, count) + 1, :);
f = k * rate / count;
end
