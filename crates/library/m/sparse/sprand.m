function S = sprand(varargin)
%SPRAND  A sparse matrix of uniform random numbers: SPRAND(M, N, DENSITY), or SPRAND(S) with the pattern of S.
S = sparse_random(@rand, varargin{:});
end
