function map = winter(n)
%WINTER  A map of N colours (256) from blue to green.
if nargin < 1
    n = 256;
end
map = [0 0 1] + map_ramp(n) .* [0 1 -0.5];
end
