function [upper, lower] = envelope(x, count, method)
%ENVELOPE  The upper and lower envelope of a vector or each column: by its analytic signal, its 'rms' over COUNT
%   samples, or splines through its 'peak's that are more than COUNT samples apart.
centre = mean(x);
if nargin == 3 && is_option(method, 'peak')
    upper = __lanes__(@(v) through_peaks(v, count), x, __dim__(x));
    lower = -__lanes__(@(v) through_peaks(-v, count), x, __dim__(x));
    return;
elseif nargin == 1
    reach = abs(hilbert(x - centre));
elseif nargin == 3 && is_option(method, 'rms')
    reach = root(movmean((x - centre) .^ 2, count));
else
    __fault__('fauve:envelope:method', 'A Hilbert filter of a given length is not supported.');
end
upper = centre + reach;
lower = centre - reach;
end

function y = through_peaks(v, distance)
[~, at] = findpeaks(v, 'MinPeakDistance', distance);
at = choose(numel(at) < 2, [1; at(:); numel(v)], at(:));
y = interp1(at, v(at), (1:numel(v))', 'spline');
end
