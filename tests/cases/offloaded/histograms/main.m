% Loops that only add to an array, in local memory if it is short and atomically in any case.
n = 5000;
for k = 1:3, n = n + mod(k, n); end
x = mod((1:n)' * 7919, 10007);
for bins = [1 7 300 9001]
    at = mod(x, bins) + 1;
    fprintf('%d %d\n', (1:bins) * accumarray(at, 1, [bins 1]), (1:bins) * accumarray(at, x, [bins 1]));
end

sums = ones(5, 2);
owed = zeros(1, 3);
label = zeros(n, 1);
largest = 0;
for i = 1:n
    c = mod(x(i), 5) + 1;
    label(i) = c;
    sums(c, 1) = sums(c, 1) + x(i);
    sums(c, 2) = 0.5 + sums(c, 2);
    if c > 2
        owed(c - 2) = owed(c - 2) - i;
    end
    largest = max(largest, x(i));
end
fprintf('%.1f ', sums, owed, sum(label), largest);
fprintf('\n');

% Here the running count is read, so the order matters.
seen = zeros(1, 5);
for i = 1:n
    seen(label(i)) = seen(label(i)) + 1;
    x(i) = seen(label(i));
end
fprintf('%d\n', x' * label);

counts = zeros(1, 5, 'single');
%acc parallel loop
for i = 1:n
    counts(label(i)) = counts(label(i)) + 1;
end
%acc end
fprintf('%d ', counts, histc(label, 1:5));
fprintf('\n');
