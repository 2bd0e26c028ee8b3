function n = nzmax(A)
%NZMAX  How many elements A has room for.
n = numel(A);
end
