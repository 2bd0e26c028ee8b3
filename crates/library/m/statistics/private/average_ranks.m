function [ranks, sizes] = average_ranks(v)
%AVERAGE_RANKS  The rank of each element of a column, where ties share their mean, and the size of its tie.
%#preallocated
coder.inline('never');
[v, order] = sort(v, 1);
ranks = NaN(numel(v), 1);
sizes = ranks;
first = 1;
for last = 1:nnz(~isnan(v))
    if last == numel(v) || v(last + 1) ~= v(last)
        for k = first:last
            ranks(order(k)) = (first + last) / 2;
            sizes(order(k)) = last - first + 1;
        end
        first = last + 1;
    end
end
end
