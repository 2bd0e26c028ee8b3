function x = randsrc(varargin)
%RANDSRC  RANDSRC(M, N, ALPHABET) is M-by-N random symbols from a row ([-1 1]). A second row has their probabilities.
m = argument(1, 1, varargin{:});
n = argument(2, m, varargin{:});
alphabet = argument(3, [-1, 1], varargin{:});
weights = choose(isrow(alphabet), ones(size(alphabet)), real(alphabet(end, :)));
x = reshape(alphabet(1, weighted_choices(weights, m * n)), m, n);
end
