function A = gallery(name, varargin)
%GALLERY  A test matrix: 'tridiag' (N, or N, C, D, E, or three vectors) and 'poisson' (N), which are sparse; 'minij',
%   'lehmer', 'moler' and 'frank' (N); 'kms' (N, RHO); 'pei' and 'jordbloc' (N, ALPHA); 'circul' and 'cauchy' (vectors).
n = varargin{1};
switch name
    case 'tridiag'
        A = tridiagonal(varargin{:});
    case 'poisson'
        A = kron(speye(n), tridiagonal(n)) + kron(tridiagonal(n), speye(n));
    case 'minij'
        A = min((1:n)', 1:n);
    case 'lehmer'
        A = min((1:n)', 1:n) ./ max((1:n)', 1:n);
    case 'moler'
        U = eye(n) + second(-1, varargin{:}) * triu(ones(n), 1);
        A = U' * U;
    case 'frank'
        A = triu(n + 1 - max((1:n)', 1:n), -1);
        A = choose(second(0, varargin{:}) == 1, rot90(A, 2)', A);
    case 'kms'
        A = second(0.5, varargin{:}) .^ abs((1:n)' - (1:n));
        A = triu(A) + conj(tril(A, -1));
    case 'pei'
        A = second(1, varargin{:}) * eye(n) + 1;
    case 'jordbloc'
        A = second(1, varargin{:}) * eye(n) + ((2:n + 1)' == (1:n));
    case 'circul'
        v = as_points(n);
        A = reshape(v(mod((1:numel(v)) - (1:numel(v))', numel(v)) + 1), numel(v), numel(v));
    case 'cauchy'
        A = 1 ./ (as_points(n).' + as_points(second(n, varargin{:})));
    otherwise
        __fault__('fauve:gallery:name', 'This matrix is not in the gallery. See its help for those that are.');
end
end

function value = second(value, varargin)
if nargin > 2
    value = varargin{2};
end
end

function v = as_points(v)
v = choose(isscalar(v), 1:v(1), reshape(v, 1, []));
end

function A = tridiagonal(varargin)
if nargin == 1
    A = tridiagonal(varargin{1}, -1, 2, -1);
elseif nargin == 4
    A = spdiags(ones(varargin{1}, 1) * [varargin{2:4}], -1:1, varargin{1}, varargin{1});
else
    [below, middle, above] = varargin{:};
    A = spdiags([[below(:); 0], middle(:), [0; above(:)]], -1:1, numel(middle), numel(middle));
end
end
