function tf = istriu(A)
%ISTRIU  Whether A is zero below its diagonal.
%#unchecked
%#keeps-sparse
if issparse(A)
    tf = nnz(tril(A, -1)) == 0;
    return;
end
tf = true;
for j = 1:size(A, 2)
    for i = j + 1:size(A, 1)
        if A(i, j) ~= 0
            tf = false;
            return;
        end
    end
end
end
