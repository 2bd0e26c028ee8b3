function map = gray(n)
%GRAY  A map of N colours (256) from black to white.
if nargin < 1
    n = 256;
end
map = map_ramp(n) .* [1 1 1];
end
