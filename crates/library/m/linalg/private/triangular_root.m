function R = triangular_root(T)
%TRIANGULAR_ROOT  The principal square root of a complex upper triangular matrix.
%#unchecked
coder.inline('never');
R = T;
for j = 1:size(R, 2)
    R(j, j) = sqrt(complex(R(j, j)));
    for k = j - 1:-1:1
        if R(k, j) ~= 0
            R(k, j) = R(k, j) / (R(k, k) + R(j, j));
        end
        for i = 1:k - 1
            R(i, j) = R(i, j) - R(i, k) * R(k, j);
        end
    end
end
end
