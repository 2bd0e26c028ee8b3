function L = ichol(A, options)
%ICHOL  An incomplete Cholesky factor of a sparse matrix, for use as a preconditioner.
%   OPTIONS may have the fields type ('nofill' or 'ict'), droptol and diagcomp.
%#keeps-sparse
if nargin < 2
    options = struct();
end
require_square(A);
A = tril(double(sparse(A)));
fill = 0;
if isfield(options, 'type') && strcmp(options.type, 'ict')
    fill = Inf;
    if isfield(options, 'droptol')
        fill = 1 / options.droptol;
    end
end
if isfield(options, 'michol') && strcmp(options.michol, 'on')
    __fault__('fauve:unsupported', 'fauve''s ichol has no modified factorisation. Leave out michol.');
end
if isfield(options, 'diagcomp')
    A = A + options.diagcomp * triu(A);
end
[starts, rows, values, failed] = sparse_cholesky(A.starts, A.rows, A.values, fill);
if failed > 0
    __fault__('MATLAB:ichol:Breakdown', 'Encountered nonpositive pivot.');
end
L = sparse_nonzero(size(A, 1), size(A, 1), starts, rows, values);
end
