function A = full(S)
%FULL  A sparse matrix with its zeros stored.
[m, n] = size(S);
A = reshape(expanded(S.starts, S.rows, S.values, m), m, n);
end

function A = expanded(starts, rows, values, m)
%#unchecked
coder.inline('never');
A = zeros(m, numel(starts) - 1, class(values));
if __iscomplex__(values)
    A = A * 1i;
end
for j = 1:numel(starts) - 1
    for p = starts(j):starts(j + 1) - 1
        A(rows(p), j) = values(p);
    end
end
end
