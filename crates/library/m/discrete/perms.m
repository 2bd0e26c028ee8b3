function P = perms(v)
%PERMS  A row for each order of the elements of V, from the reversed order to the given one.
%#preallocated
index = zeros(1, 0);
for n = 1:numel(v)
    shorter = index;
    m = size(shorter, 1);
    index = zeros(n * m, n);
    for first = 1:n
        index((n - first) * m + (1:m), :) = [first * ones(m, 1), shorter + (shorter >= first)];
    end
end
P = reshape(v(index), size(index));
end
