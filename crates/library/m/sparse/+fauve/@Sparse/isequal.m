function tf = isequal(A, varargin)
%ISEQUAL  Whether matrices, of which at least one is sparse, have the same size and values.
tf = true;
for k = 1:numel(varargin)
    B = varargin{k};
    tf = tf && is_matrix(A) && is_matrix(B) && isequal(size(A), size(B)) && nnz(sparse(A) ~= sparse(B)) == 0;
end
end

function tf = is_matrix(X)
tf = isnumeric(X) || islogical(X);
end
