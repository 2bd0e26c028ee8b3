function S = spalloc(m, n, ~)
%SPALLOC  An M-by-N sparse matrix of zeros.
S = sparse(m, n);
end
