function map = cool(n)
%COOL  A map of N colours (256) from cyan to magenta.
if nargin < 1
    n = 256;
end
map = [0 1 1] + map_ramp(n) .* [1 -1 0];
end
