function [L, U, P, Q, D] = lu(A, varargin)
%LU  Sparse factors P * A = L * U. With four results P * A * Q = L * U, where Q keeps them sparse, and a fifth is I.
%   With two, L includes P. A number sets the threshold for pivoting, and 'vector' gives P and Q as rows.
[m, n] = size(A);
q = 1:n;
if m ~= n
    [L, U, p] = lu(full(A), 'vector');
    [L, U] = deal(sparse(L), sparse(U));
else
    threshold = choose(nargout > 3, 0.1, 1);
    if nargin > 1 && isnumeric(varargin{1})
        threshold = varargin{1}(1);
    end
    if nargout > 3
        q = colamd(A);
        A = subsref(A, substruct('()', {':', q}));
    end
    [L, U, p] = sparse_lu(n, A.starts, A.rows, double(A.values), threshold, 0);
    [L, U, p] = deal(sparse_factor(L), sparse_factor(U), p.');
end
if has_option('vector', varargin{:})
    [P, Q] = deal(p, q);
else
    [P, Q] = deal(sparse(1:m, p, 1, m, m), sparse(q, 1:n, 1, n, n));
end
D = speye(m);
if nargout == 2
    L = sparse(p, 1:m, 1, m, m) * L;
elseif nargout < 2
    L = L + U - speye(m, n);
end
end
