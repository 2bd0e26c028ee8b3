function map = white(n)
%WHITE  A map of N colours (256) that are all white.
if nargin < 1
    n = 256;
end
map = ones(n, 3);
end
