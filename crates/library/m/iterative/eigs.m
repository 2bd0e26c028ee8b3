function [V, D, flag] = eigs(A, varargin)
%EIGS  A few eigenvalues of a large matrix. EIGS(A, B, K, SIGMA, OPTIONS) takes K of A * V = B * V * D, 6 by default.
%   B and what follows it are optional. SIGMA is a number to be near, or 'largestabs' (the default), 'smallestabs',
%   'largestreal', 'smallestreal', 'largestimag', 'smallestimag' or 'bothendsreal', or a short name such as 'lm'.
%   EIGS(F, N, ...) takes a function that gives A * X, or (A - SIGMA * B) \ X for a number and for 'smallestabs'.
%   OPTIONS is a struct (tol, maxit, p, v0, issym, cholB), or pairs (Tolerance, MaxIterations, SubspaceDimension,
%   StartVector, IsFunctionSymmetric, IsCholesky). With [V, D, FLAG], FLAG is 0 if all converged.
%#keeps-sparse
if ischar(A)
    A = str2func(A);
end
if isa(A, 'function_handle')
    [n, rest] = deal(varargin{1}, varargin(2:end));
else
    require_square(A);
    [A, n, rest] = deal(double(A), size(A, 1), varargin);
end
% B is told from K by what follows it, or else by its size.
may_have_b = ~isempty(rest) && ~(numel(rest) > 1 && ischar(rest{2})) && ~(numel(rest) > 2 && isstruct(rest{3}));
if may_have_b && ~isscalar(rest{1})
    [V, D, flag] = with_defaults(A, rest{1}, n, rest{2:end});
else
    [V, D, flag] = with_defaults(A, [], n, rest{:});
end
if nargout < 3 && flag ~= 0
    warning('MATLAB:eigs:NotAllEigsConverged', 'Not all of the eigenvalues converged. Those are NaN.');
end
if nargout < 2
    V = D;
end
D = diag(D);
end

function [V, values, flag] = with_defaults(A, B, n, k, sigma, varargin)
if nargin < 4
    k = 6;
end
if nargin < 5
    sigma = 'lm';
end
k = min(double(k(1)), n);
options = krylov_options(n, k, varargin{:});
if options.is_factor
    B = B' * B;
end
if ischar(sigma) && (is_option(sigma, 'sm') || is_option(sigma, 'smallestabs'))
    sigma = 0;
end
[V, values, flag] = eigenpairs(A, B, n, k, sigma, options);
end

function [V, values, flag] = eigenpairs(A, B, n, k, sigma, options)
is_function = isa(A, 'function_handle');
if ~is_function
    options.is_hermitian = isequal(A, A');
end
is_hermitian = options.is_hermitian && isreal(sigma) && isequal(B, B');
options.is_hermitian = is_hermitian && isempty(B);
merit = choose(ischar(sigma), sigma, 'lm');
flag = 0;
if ~is_function && n <= 500
    [V, values] = all_eigenpairs(full(A), full(B));
    order = by_merit(nearness(values, sigma), merit);
    [V, values] = deal(V(:, order(1:k)), values(order(1:k), 1));
elseif ischar(sigma)
    [V, values, flag] = ritz_pairs(@(x) unless_empty(@mldivide, B, applied(A, x)), n, k, merit, options);
else
    [inverse, shift] = shifted_inverse(A, B, n, sigma(1));
    [V, values, flag] = ritz_pairs(@(x) inverse(unless_empty(@mtimes, B, x)), n, k, 'lm', options);
    values = shift + 1 ./ values;
end
if is_hermitian && ~isempty(B)
    V = V ./ root(abs(sum(conj(V) .* (B * V), 1)));
end
if strcmpi(merit, 'be') || strcmpi(merit, 'bothendsreal')
    [~, order] = sort(real(values), 1);
    [V, values] = deal(V(:, order), values(order, 1));
end
end

function [V, values] = all_eigenpairs(A, B)
if isempty(B)
    [V, values] = eig(A, 'vector');
else
    [V, values] = eig(A, B, 'vector');
end
end

function values = nearness(values, sigma)
if isnumeric(sigma)
    values = 1 ./ abs(values - sigma(1));
end
end

function x = unless_empty(operation, B, x)
if ~isempty(B)
    x = reshape(operation(B, x), size(x));
end
end

function [inverse, shift] = shifted_inverse(A, B, n, shift)
if isa(A, 'function_handle')
    inverse = @(x) applied(A, x);
    return;
end
B = choose(isempty(B), speye(n), sparse(B));
% SIGMA is often an eigenvalue, as 0 is of a graph's Laplacian, and the matrix to solve with must not be singular.
shift = shift - 1e-10 * norm(A, 1) / norm(B, 1);
C = A - shift * B;
if issparse(C)
    inverse = @(x) reshape(C \ x, size(x));
else
    [L, U, order] = lu(C, 'vector');
    inverse = @(x) solve_quietly(U, solve_quietly(L, x(order, 1)));
end
end
