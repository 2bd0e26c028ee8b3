function map = spring(n)
%SPRING  A map of N colours (256) from magenta to yellow.
if nargin < 1
    n = 256;
end
map = [1 0 1] + map_ramp(n) .* [0 1 -1];
end
