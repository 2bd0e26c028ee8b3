function [L, U, P] = ilu(A, options)
%ILU  Incomplete factors L * U of a sparse matrix, to precondition with. A single result is L + U - I.
%   OPTIONS.type is 'nofill' (the default), or 'crout' or 'ilutp', which drop what is below OPTIONS.droptol times
%   the length of its column. 'ilutp' pivots by OPTIONS.thresh; a third result is then its permutation.
%#keeps-sparse
if nargin < 2
    options = struct();
end
require_square(A);
if ~strcmp(setting(options, 'milu', 'off'), 'off')
    __fault__('fauve:ilu:milu', 'The modified factorisation is not supported.');
end
A = double(sparse(A));
n = size(A, 1);
type = setting(options, 'type', 'nofill');
order = (1:n)';
if strcmp(type, 'nofill')
    F = sparse_nonzero(n, n, A.starts, A.rows, within_pattern(A.starts, A.rows, A.values));
    [L, U] = deal(tril(F, -1) + speye(n), triu(F));
else
    threshold = strcmp(type, 'ilutp') * setting(options, 'thresh', 1);
    [L, U, order] = sparse_lu(n, A.starts, A.rows, A.values, threshold, setting(options, 'droptol', 0));
    [L, U] = deal(sparse_factor(L), sparse_factor(U));
end
if nnz(diag(U)) < n
    __fault__('MATLAB:ilu:ZeroPivot', 'A pivot is zero.');
end
P = sparse(1:n, order, 1, n, n);
if nargout == 2
    L = P' * L;
elseif nargout < 2
    L = L + U - speye(n);
end
end

function values = within_pattern(starts, rows, values)
%#unchecked
coder.inline('never');
n = numel(starts) - 1;
[place, diagonal] = deal(zeros(n, 1));
for j = 1:n
    for p = starts(j):starts(j + 1) - 1
        place(rows(p)) = p;
    end
    diagonal(j) = place(j);
    if diagonal(j) < starts(j)
        __fault__('MATLAB:ilu:ZeroDiagonal', 'The diagonal must have no zero.');
    end
    for p = starts(j):diagonal(j) - 1
        for q = diagonal(rows(p)) + 1:starts(rows(p) + 1) - 1
            if place(rows(q)) >= starts(j)
                values(place(rows(q))) = values(place(rows(q))) - values(q) * values(p);
            end
        end
    end
    for p = diagonal(j) + 1:starts(j + 1) - 1
        values(p) = values(p) / values(diagonal(j));
    end
end
end
