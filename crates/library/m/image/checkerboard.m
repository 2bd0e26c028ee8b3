function I = checkerboard(varargin)
%CHECKERBOARD  CHECKERBOARD(N, P, Q) is P-by-Q (4 by 4) tiles of four squares, N (10) pixels wide. The light squares of
%   the right half are grey.
p = argument(2, 4, varargin{:});
q = argument(3, p, varargin{:});
n = argument(1, 10, varargin{:});
I = repelem(mod((1:2 * p)' + (1:2 * q), 2) .* where(1:2 * q > q, 0.7, 1), n, n);
end
