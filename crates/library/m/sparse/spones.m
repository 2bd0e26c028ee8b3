function S = spones(S)
%SPONES  A sparse matrix with a one wherever S is not zero.
%#keeps-sparse
S = sparse_map(@(v) ones(size(v)), sparse(S));
end
