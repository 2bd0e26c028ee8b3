function S = sparse(i, j, v, m, n, ~)
%SPARSE  A matrix that stores only its nonzero elements.
%   SPARSE(A) converts A, and SPARSE(M, N) is all zero. SPARSE(I, J, V) and SPARSE(I, J, V, M, N) put the values V
%   at the subscripts (I, J), and add those that share a place.
%#keeps-sparse
if nargin == 1 && issparse(i)
    S = i;
elseif nargin == 1
    if ~ismatrix(i) || ~(isnumeric(i) || islogical(i))
        __fault__('MATLAB:sparse:ND', 'Only a numeric or logical matrix can be made sparse.');
    end
    [starts, rows, values] = sparse_compress(i(:, :));
    S = sparse_matrix(size(i, 1), size(i, 2), starts, rows, values);
elseif nargin == 2
    [m, n] = size(false(i, j, 0), [1, 2]);
    S = sparse_matrix(m, n, ones(n + 1, 1), zeros(0, 1), zeros(0, 1));
else
    [i, j, v] = deal(double(full(i(:))), double(full(j(:))), full(v(:)));
    count = where(isscalar(i), where(isscalar(j), numel(v), numel(j)), numel(i));
    if ~(isscalar(j) || numel(j) == count) || ~(isscalar(v) || numel(v) == count)
        __fault__('MATLAB:samelen', 'Vectors must be the same lengths.');
    end
    if nargin == 3
        [m, n] = deal(largest(i), largest(j));
    end
    [m, n] = size(false(m, n, 0), [1, 2]);
    if largest(i) > m || largest(j) > n
        __fault__('MATLAB:sparse:indexOutOfRange', 'Index exceeds the dimensions of the {}-by-{} matrix.', m, n);
    end
    each = (1:count).';
    S = sparse_from(i(min(each, end)), j(min(each, end)), v(min(each, end)), m, n);
end
end

function most = largest(subscripts)
most = 0;
for k = 1:numel(subscripts)
    if ~(subscripts(k) >= 1) || subscripts(k) ~= fix(subscripts(k))
        __fault__('MATLAB:sparse:badSubscript', 'Index into matrix must be a positive integer, not {}.', subscripts(k));
    end
    most = max(most, subscripts(k));
end
end
