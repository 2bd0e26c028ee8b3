function X = idwt2(A, H, V, D, varargin)
%IDWT2  The inverse of dwt2; any part may be empty. A size may follow the wavelet.
[low, high, rest] = wavelet_pair('r', varargin{:});
blank = 0 * argument(1, argument(1, argument(1, D, V), H), A);
sizes = argument(1, 2 * size(blank) - numel(low) + 2, parameter(1, [], rest{:}));
joined = @(P, Q, dim) synthesised(argument(1, blank, P), low, dim, sizes(dim)) + ...
    synthesised(argument(1, blank, Q), high, dim, sizes(dim));
X = joined(joined(A, H, 1), joined(V, D, 1), 2);
end
