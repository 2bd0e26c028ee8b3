function tf = istril(A)
%ISTRIL  Whether A is zero above its diagonal.
%#unchecked
%#keeps-sparse
if issparse(A)
    tf = nnz(triu(A, 1)) == 0;
    return;
end
tf = true;
for j = 2:size(A, 2)
    for i = 1:min(j - 1, size(A, 1))
        if A(i, j) ~= 0
            tf = false;
            return;
        end
    end
end
end
