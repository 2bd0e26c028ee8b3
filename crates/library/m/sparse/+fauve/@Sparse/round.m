function S = round(S, varargin)
%ROUND  A sparse matrix with its entries rounded.
S = sparse_map(@(v) round(v, varargin{:}), S);
end
