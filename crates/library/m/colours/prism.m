function map = prism(n)
%PRISM  A map of N colours (256) that repeat the six of a rainbow.
if nargin < 1
    n = 256;
end
order = [1 0 0; 1 0.5 0; 1 1 0; 0 1 0; 0 0 1; 2 / 3 0 1];
map = order(mod(0:n - 1, 6) + 1, :);
end
