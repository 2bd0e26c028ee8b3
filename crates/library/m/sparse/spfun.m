function S = spfun(f, S)
%SPFUN  Applies the function F to the column of the nonzero elements of S.
%#keeps-sparse
S = sparse_map(@(v) reshape(feval(f, v), size(v)), sparse(S));
end
