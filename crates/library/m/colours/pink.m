function map = pink(n)
%PINK  A map of N colours (256) of sepia tones.
if nargin < 1
    n = 256;
end
map = sqrt((2 * gray(n) + hot(n)) / 3);
end
