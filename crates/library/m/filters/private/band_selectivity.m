function [ratio, passed, is_inverted] = band_selectivity(pass, stop, varargin)
%BAND_SELECTIVITY  The stopband edge of the low-pass prototype whose passband ends at 1, for the edges of buttord;
%   a function from a frequency of that prototype to the filter's edges; and whether the filter is a high-pass or stop.
is_analogue = has_option('s', varargin{:});
warp = @(w) choose(is_analogue, w(:).', tan(pi * w(:).' / 2));
[pass, stop] = deal(warp(pass), warp(stop));
is_inverted = xor(pass(1) > stop(1), ~isscalar(pass));
width = choose(isscalar(pass), pass(1), pass(end) - pass(1));
centre = ~isscalar(pass) * pass(1) * pass(end);
direction = 1 - 2 * is_inverted;
ratio = min(abs((stop - centre ./ stop) / width) .^ direction, [], 2);
ratio = ratio(1);
sides = choose(isscalar(pass), 1, [-1, 1]);
edges = @(half) root(half ^ 2 + centre) + sides * half;
unwarp = @(w) choose(is_analogue, w, 2 / pi * atan(w));
passed = @(w) unwarp(edges(width * w ^ direction / 2));
end
