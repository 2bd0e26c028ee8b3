function [R, failed, Q] = chol(A, varargin)
%CHOL  The sparse Cholesky factor. With a third output, rows and columns are first put in a banded order.
require_square(A);
n = size(A, 1);
is_lower = has_option('lower', varargin{:});
if nargout > 2
    Q = symrcm(A);
    A = subsref(A, substruct('()', {Q, Q}));
    if ~has_option('vector', varargin{:})
        Q = sparse(Q, 1:n, 1, n, n);
    end
end
if ~is_lower
    A = A';
end
A = tril(double(A));
[starts, rows, values, failed] = sparse_cholesky(A.starts, A.rows, A.values, Inf);
if failed > 0 && nargout < 2
    __fault__('MATLAB:posdef', 'Matrix must be positive definite.');
end
R = sparse_nonzero(n, numel(starts) - 1, starts, rows, values);
if ~is_lower
    R = R';
end
end
