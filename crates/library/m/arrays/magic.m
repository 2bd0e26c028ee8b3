function M = magic(n)
%MAGIC  An N-by-N matrix of 1 to N ^ 2 whose rows, columns and diagonals have equal sums.
n = floor(double(n(1)));
M = __generate__(@(i, j) entry(i, j, n), n, n);
end

function value = entry(i, j, n)
if mod(n, 2) == 1
    value = odd_entry(i, j, n);
elseif mod(n, 4) == 0
    value = (i - 1) * n + j;
    if (mod(i, 4) < 2) == (mod(j, 4) < 2)
        value = n * n + 1 - value;
    end
else
    % Four odd squares, with some columns exchanged between the upper and the lower half.
    half = n / 2;
    k = (n - 2) / 4;
    row = mod(i - 1, half) + 1;
    column = j - (row == k + 1);
    lower = (i > half) ~= ((column >= 1 && column <= k) || j > n - k + 1);
    quarter = choose(j > half, 2 - lower, 3 * lower);
    value = odd_entry(row, mod(j - 1, half) + 1, half) + quarter * half * half;
end
end

function value = odd_entry(i, j, n)
value = n * mod(i + j - (n + 3) / 2, n) + mod(i + 2 * j - 2, n) + 1;
end
