function [b, a] = firls(n, edges, gains, varargin)
%FIRLS  The taps of the FIR filter of order N with the least squared error in bands: pairs of EDGES from 0 to 1, with
%   GAINS that are linear between them. Takes a weight for each band, and 'hilbert'.
[edges, gains, weights, is_odd] = band_table(edges, gains, varargin{:});
n = n + (~is_odd && edges(end) == 1 && gains(end) ~= 0 && mod(n, 2) == 1);
lags = half_lags(n, is_odd)';
G = zeros(numel(lags));
d = zeros(numel(lags), 1);
for band = find(edges(2, :) > edges(1, :))
    slope = (gains(2, band) - gains(1, band)) / (edges(2, band) - edges(1, band));
    for side = 1:2
        [f, weight] = deal(edges(side, band), weights(band) * (2 * side - 3));
        G = G + weight * f * (sinc(f * (lags - lags')) + (1 - 2 * is_odd) * sinc(f * (lags + lags'))) / 2;
        if is_odd
            d = d + weight * (slope * f * sinc(f * lags) - gains(side, band) * cospi(f * lags)) ./ (pi * lags);
        else
            d = d + weight * f * (gains(side, band) * sinc(f * lags) - slope * f / 2 * sinc(f * lags / 2) .^ 2);
        end
    end
end
b = mirrored_taps(G \ d, n, is_odd);
a = 1;
end
