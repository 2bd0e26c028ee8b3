function [first, last, prominence, left, right] = peaks_of(v)
%PEAKS_OF  Where each peak of the column V starts and ends, its prominence, and the lowest point on each side
%   before a higher value.
%#preallocated
coder.inline('never');
n = numel(v);
table = zeros(5, floor(n / 2));
count = 0;
for start = 2:n - 1
    if ~(v(start) > v(start - 1))
        continue;
    end
    stop = start;
    while stop < n && v(stop + 1) == v(start)
        stop = stop + 1;
    end
    if stop < n && v(stop + 1) < v(start)
        count = count + 1;
        a = base(v, start, -1);
        b = base(v, stop, 1);
        table(:, count) = [start; stop; v(start) - max(v(a), v(b)); a; b];
    end
end
table = table(:, 1:count).';
[first, last, prominence, left, right] = deal(table(:, 1), table(:, 2), table(:, 3), table(:, 4), table(:, 5));
end

function lowest = base(v, peak, step)
lowest = peak;
k = peak + step;
while k >= 1 && k <= numel(v) && v(k) <= v(peak)
    if v(k) < v(lowest)
        lowest = k;
    end
    k = k + step;
end
end
