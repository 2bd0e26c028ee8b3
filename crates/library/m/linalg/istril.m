function tf = istril(A)
%ISTRIL  Whether A is zero above its diagonal.
%#unchecked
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
