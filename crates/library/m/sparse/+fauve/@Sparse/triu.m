function S = triu(S, offset)
%TRIU  The entries of a sparse matrix on and above a diagonal.
if nargin < 2
    offset = 0;
end
[i, j] = sparse_entries(S);
S = sparse_kept(S, j - i >= offset);
end
