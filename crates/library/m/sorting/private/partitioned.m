function v = partitioned(v, k)
%PARTITIONED  The column V with its Kth smallest element in place K, none larger before it and none smaller after it.
%   A NaN stops each of Hoare's scans, so it cannot lead one out of range.
%#unchecked
[first, last] = deal(1, numel(v));
while first < last
    [pivot, i, j] = deal(v(k), first, last);
    while i <= j
        while v(i) < pivot
            i = i + 1;
        end
        while pivot < v(j)
            j = j - 1;
        end
        if i <= j
            [v(i), v(j), i, j] = deal(v(j), v(i), i + 1, j - 1);
        end
    end
    [first, last] = deal(choose(j < k, i, first), choose(k < i, j, last));
end
end
