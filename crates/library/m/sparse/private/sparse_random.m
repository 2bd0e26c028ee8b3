function S = sparse_random(draw, m, n, density)
%SPARSE_RANDOM  A sparse matrix of numbers from DRAW, with the pattern of M or with random places.
if nargin == 2
    pattern = sparse(m);
else
    count = round(m * n * min(density, 1));
    pattern = sparse(ceil(m * rand(count, 1)), ceil(n * rand(count, 1)), true, m, n);
end
S = sparse_map(@(v) draw(numel(v), 1), pattern);
end
