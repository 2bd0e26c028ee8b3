function S = speye(varargin)
%SPEYE  A sparse identity matrix, of the size N, [M N] or M, N.
[m, n] = size(reshape(1:0, [sparse_extents(varargin{:}), 0]), [1, 2]);
S = sparse_matrix(m, n, min(1:n + 1, m + 1), 1:min(m, n), ones(min(m, n), 1));
end

function extents = sparse_extents(m, n)
if nargin == 2
    extents = [m(1), n(1)];
elseif nargin == 1
    extents = [m(1), m(end)];
else
    extents = [1, 1];
end
end
