function [starts, rows, values, failed] = sparse_cholesky(a_starts, a_rows, a_values, fill)
%SPARSE_CHOLESKY  The lower factor of a lower triangle, a column at a time, up to a pivot that is not positive.
%   FILL is Inf for the whole factor, 0 for the triangle's own pattern, and else the drop tolerance's reciprocal.
%   Each finished column waits in the list of the next row in which it has an entry.
coder.inline('never');
n = numel(a_starts) - 1;
[starts, rows, values] = deal(ones(1, 1), zeros(0, 1), a_values([], 1));
[waiting, next, cursor, seen, touched] = deal(zeros(n, 1));
column = zeros(n, 1) * sparse_zero(a_values);
failed = 0;
for j = 1:n
    own = (a_starts(j):a_starts(j + 1) - 1).';
    count = numel(own);
    touched(1:count, 1) = a_rows(own);
    seen(a_rows(own), 1) = j;
    column(a_rows(own), 1) = a_values(own);
    k = waiting(j);
    while k > 0
        factor = conj(values(cursor(k)));
        for p = cursor(k):starts(k + 1) - 1
            i = rows(p);
            if seen(i) ~= j
                if fill == 0
                    continue;
                end
                count = count + 1;
                [touched(count, 1), seen(i, 1), column(i, 1)] = deal(i, j, 0);
            end
            column(i, 1) = column(i) - values(p) * factor;
        end
        after = next(k);
        cursor(k, 1) = cursor(k) + 1;
        if cursor(k) < starts(k + 1)
            [next(k, 1), waiting(rows(cursor(k)), 1)] = deal(waiting(rows(cursor(k))), k);
        end
        k = after;
    end
    if seen(j) ~= j || ~(real(column(j)) > 0)
        failed = j;
        return;
    end
    pivot = sqrt(real(column(j)));
    least = where(fill == 0, 0, sum(abs(a_values(own))) / fill);
    for i = sort(touched(1:count, 1)).'
        if i == j || abs(column(i)) >= least * pivot
            rows(end + 1, 1) = i;
            values(end + 1, 1) = column(i) / pivot;
        end
    end
    starts(j + 1, 1) = numel(rows) + 1;
    cursor(j, 1) = starts(j) + 1;
    if cursor(j) < starts(j + 1)
        [next(j, 1), waiting(rows(cursor(j)), 1)] = deal(waiting(rows(cursor(j))), j);
    end
end
end
