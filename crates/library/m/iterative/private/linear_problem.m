function problem = linear_problem(A, b, tolerance, limit, M1, M2, start, varargin)
%LINEAR_PROBLEM  The arguments that the iterative solvers share, with their defaults. Further ones go to the functions.
if nargin < 3 || isempty(tolerance)
    tolerance = 1e-6;
end
if nargin < 4 || isempty(limit)
    limit = min(numel(b), 20);
end
if nargin < 5
    M1 = [];
end
if nargin < 6
    M2 = [];
end
if nargin < 7
    start = [];
end
if ~iscolumn(b) || (isnumeric(A) && size(A, 1) ~= numel(b))
    __fault__('MATLAB:pcg:RSHsizeMatchCoeffMatrix', ...
        'The right-hand side must be a column with an element for each row.');
end
b = full(b(:));
problem = struct('A', bound(A, varargin{:}), 'b', b, 'M1', bound(M1, varargin{:}), 'M2', bound(M2, varargin{:}), ...
    'goal', double(tolerance(1)) * norm(b), 'limit', double(limit(1)), 'start', full(start(:)));
end

function f = bound(f, varargin)
if ischar(f)
    f = str2func(f);
end
if nargin > 1 && isa(f, 'function_handle')
    extra = varargin;
    f = @(x, varargin) f(x, extra{:}, varargin{:});
end
end
