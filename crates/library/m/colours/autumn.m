function map = autumn(n)
%AUTUMN  A map of N colours (256) from red to yellow.
if nargin < 1
    n = 256;
end
map = [1 0 0] + map_ramp(n) .* [0 1 0];
end
