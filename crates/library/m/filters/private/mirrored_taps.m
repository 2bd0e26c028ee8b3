function b = mirrored_taps(amplitudes, n, is_odd)
%MIRRORED_TAPS  The N + 1 taps of a filter whose response sums cosines, or sines if IS_ODD, with these AMPLITUDES at
%   the lags of half_lags.
lags = (0:n) - n / 2;
b = reshape(amplitudes(max(floor(abs(lags)) + 1 - (is_odd && mod(n, 2) == 0), 1)), 1, []) ./ (1 + (lags ~= 0));
b = b .* choose(is_odd, sign(lags), 1 + 0 * lags);
end
