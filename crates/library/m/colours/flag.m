function map = flag(n)
%FLAG  A map of N colours (256) that repeat red, white, blue and black.
if nargin < 1
    n = 256;
end
order = [1 0 0; 1 1 1; 0 0 1; 0 0 0];
map = order(mod(0:n - 1, 4) + 1, :);
end
