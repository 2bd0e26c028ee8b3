function options = krylov_options(n, k, varargin)
%KRYLOV_OPTIONS  The options of eigs and svds for K of N values, from a struct and from pairs of names and values.
given = struct();
if nargin > 2 && isstruct(varargin{1})
    given = varargin{1};
end
options.tolerance = option_value('tolerance', setting(given, 'tol', 1e-14), varargin{:});
options.limit = option_value('maxiterations', setting(given, 'maxit', 300), varargin{:});
options.width = min(max([option_value('subspacedimension', setting(given, 'p', 0), varargin{:}), 2 * k + 2, 30]), n);
options.start = option_value('startvector', setting(given, 'v0', irregular_column(n, 0)), varargin{:});
options.is_factor = logical(option_value('ischolesky', setting(given, 'cholB', false), varargin{:}));
if isfield(given, 'permB') || has_option('choleskypermutation', varargin{:})
    __fault__('fauve:eigs:permutation', 'A permuted Cholesky factor is not supported. Pass B itself.');
end
options.is_hermitian = logical(option_value('isfunctionsymmetric', setting(given, 'issym', false), varargin{:}));
end
