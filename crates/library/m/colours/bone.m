function map = bone(n)
%BONE  A map of N colours (256) of greys with a tinge of blue.
if nargin < 1
    n = 256;
end
map = (7 * gray(n) + fliplr(hot(n))) / 8;
end
