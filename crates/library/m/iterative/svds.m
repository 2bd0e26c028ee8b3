function [U, S, V, flag] = svds(A, varargin)
%SVDS  The K largest singular values, 6 by default. [U, S, V] = SVDS(A, K) also gives their vectors.
%   SVDS(A, K, SIGMA, OPTIONS) takes the 'largest', the 'smallest' or those nearest a number, and the options of eigs.
%   SVDS(F, [M N], ...) takes a function, with F(X, 'notransp') = A * X and F(X, 'transp') = A' * X.
%#keeps-sparse
if isa(A, 'function_handle')
    [U, s, V, flag] = triplets(A, varargin{1}(1), varargin{1}(2), varargin{2:end});
else
    [U, s, V, flag] = triplets(double(A), size(A, 1), size(A, 2), varargin{:});
end
if nargout < 4 && flag ~= 0
    warning('MATLAB:svds:PartialConvergence', 'Not all of the singular values converged.');
end
S = diag(s);
if nargout < 2
    U = s;
end
end

function [U, s, V, flag] = triplets(A, m, n, k, sigma, varargin)
if nargin < 4
    k = 6;
end
if nargin < 5
    sigma = 'largest';
end
k = min([k(1), m, n]);
options = krylov_options(n, k, varargin{:});
options.is_hermitian = true;
is_largest = ischar(sigma) && (is_option(sigma, 'largest') || is_option(sigma, 'l'));
if is_largest && min(m, n) > max(500, 2 * options.width)
    % The space of the vectors comes from A' * A, and the values from A itself, since squaring costs digits.
    [W, ~, flag] = ritz_pairs(@(x) applied(A, applied(A, x, 'notransp'), 'transp'), n, k, 'lm', options);
    if ~__iscomplex__(applied(A, zeros(n, 1), 'notransp'))
        W = real(W);
    end
    [U, s, V] = svd(times_columns(A, m, W), 'econ', 'vector');
    V = W * V;
    return;
end
if isa(A, 'function_handle')
    A = times_columns(A, m, eye(n));
end
[U, s, V] = svd(A, 'econ', 'vector');
[~, order] = sort(distance(s, sigma, is_largest), 1);
chosen = sort(order(1:k, 1), 1);
[U, s, V, flag] = deal(U(:, chosen), s(chosen, 1), V(:, chosen), 0);
end

function Y = times_columns(A, m, X)
%#preallocated
Y = zeros(m, size(X, 2));
for j = 1:size(X, 2)
    Y(:, j) = applied(A, X(:, j), 'notransp');
end
end

function d = distance(s, sigma, is_largest)
if isnumeric(sigma)
    d = abs(s - sigma(1));
elseif is_largest || is_option(sigma, 'smallest')
    d = s * (1 - 2 * is_largest);
else
    __fault__('fauve:svds:sigma', 'SIGMA must be ''largest'', ''smallest'' or a number.');
end
end
