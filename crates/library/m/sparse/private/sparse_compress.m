function [starts, rows, values] = sparse_compress(A)
%SPARSE_COMPRESS  The compressed columns of a full matrix.
%#unchecked
coder.inline('never');
starts = ones(size(A, 2) + 1, 1);
rows = zeros(nnz(A), 1);
count = 0;
for j = 1:size(A, 2)
    for i = 1:size(A, 1)
        if A(i, j) ~= 0
            count = count + 1;
            rows(count) = i;
        end
    end
    starts(j + 1) = count + 1;
end
values = reshape(A(rows + (sparse_columns(starts) - 1) * size(A, 1)), [], 1);
end
