function [A, d] = spdiags(B, d, m, n)
%SPDIAGS  Takes the diagonals of a matrix, or makes a sparse matrix from them.
%   [B, D] = SPDIAGS(A) gives the nonzero diagonals as columns, and SPDIAGS(A, D) the diagonals D.
%   SPDIAGS(B, D, M, N) is the matrix with the columns of B on the diagonals D; SPDIAGS(B, D, A) puts them in A.
%#keeps-sparse
if nargin == 4
    A = from_diagonals(full(B), d(:).', m, n);
elseif nargin == 3
    old = sparse(m);
    [i, j] = sparse_entries(old);
    A = sparse_kept(old, ~ismember(j - i, d)) + from_diagonals(full(B), d(:).', size(old, 1), size(old, 2));
else
    [m, n] = size(B);
    [i, j, v] = sparse_entries(sparse(B));
    if nargin == 1
        d = reshape(unique(j - i), [], 1);
    end
    [listed, column] = ismember(j - i, d);
    row = where(m >= n, j, i);
    A = full(sparse(row(listed), column(listed), v(listed), min(m, n), numel(d)));
end
end

function A = from_diagonals(B, d, m, n)
% A tall or square matrix takes each element from the row of B that is its column, and a wide one from its row.
if size(B, 2) ~= numel(d) && size(B, 2) ~= 1
    B = reshape(B, [], numel(d));
end
k = (1:min(m, n)).' + 0 * d;
[i, j] = deal(k - d * (m >= n), k + d * (m < n));
inside = i >= 1 & i <= m & j >= 1 & j <= n;
source = where(size(B, 1) == 1, 1, k) + (min(1:numel(d), size(B, 2)) - 1) * size(B, 1) + 0 * k;
A = sparse_from(i(inside), j(inside), B(source(inside)), m, n);
end
