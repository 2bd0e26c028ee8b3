function map = copper(n)
%COPPER  A map of N colours (256) from black to copper.
if nargin < 1
    n = 256;
end
map = min(map_ramp(n) .* [1.25 0.7812 0.4975], 1);
end
