function P = pascal(n, kind)
%PASCAL  The symmetric N-by-N matrix of Pascal's triangle. KIND 1 is its signed lower factor, and 2 that one turned.
%#preallocated
P = ones(n);
for j = 2:n
    P(:, j) = cumsum(P(:, j - 1), 1);
end
if nargin > 1 && kind > 0
    P = __generate__(@(i, j) (i >= j) * P(max(i - j, 0) + 1, j) * (2 * mod(j, 2) - 1), n, n);
    P = choose(kind == 2, rot90(P, 3) * (2 * mod(n, 2) - 1), P);
end
end
