function map = summer(n)
%SUMMER  A map of N colours (256) from green to yellow.
if nargin < 1
    n = 256;
end
map = [0 0.5 0.4] + map_ramp(n) .* [1 0.5 0];
end
