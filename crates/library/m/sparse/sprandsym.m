function S = sprandsym(n, density)
%SPRANDSYM  A symmetric sparse random matrix: SPRANDSYM(N, DENSITY), or SPRANDSYM(S) with the pattern of S.
%#keeps-sparse
if nargin == 1
    S = tril(sprandn(n));
else
    S = tril(sprandn(n, n, density));
end
S = S + tril(S, -1).';
end
