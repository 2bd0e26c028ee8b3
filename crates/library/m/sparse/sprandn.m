function S = sprandn(varargin)
%SPRANDN  A sparse matrix of normal random numbers: SPRANDN(M, N, DENSITY), or SPRANDN(S) with the pattern of S.
S = sparse_random(@randn, varargin{:});
end
