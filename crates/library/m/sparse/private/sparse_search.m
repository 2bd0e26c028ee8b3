function [p, found] = sparse_search(starts, rows, i, j)
%SPARSE_SEARCH  Where the entry (I, J) is, or where it would go.
%#unchecked
p = starts(j);
past = starts(j + 1);
while p < past
    middle = floor((p + past) / 2);
    if rows(middle) < i
        p = middle + 1;
    else
        past = middle;
    end
end
found = p < starts(j + 1) && rows(p) == i;
end
