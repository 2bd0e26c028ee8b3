% Parallel loops inside the points of a grid, which are split into slices or shared by a team.
n = 130;
for k = 1:3, n = n + mod(k, n); end
A = mod((1:n)' * (1:37) * 7, 23) - 11;
weights = (1:37)';
fprintf('%d %d %d\n', sum(A) * weights, max(A + weights') * weights, sum(sum(A', 2) .^ 2));
fprintf('%d %d\n', sum(sum(A(:, 1:2)' .^ 2, 2)), sum(any(A > 10)));

x = mod((1:n)' * 3, 17);
pull = zeros(n, 1);
for i = 1:n
    total = 5;
    for j = i:n
        d = (x(j) - x(i))^2 + 1;
        total = total + x(j) / (d * sqrt(d));
    end
    pull(i) = total;
end
fprintf('%.6f\n', pull' * x);

% A temporary of a constant size, filled by one loop and read by another.
S = zeros(20, 37);
for f = 1:37
    y = zeros(40, 1);
    for i = 1:40
        y(i) = A(i, f) + 2 * A(i + 40, f);
    end
    y(3) = y(5) + 1;
    for i = 1:20
        S(i, f) = y(2 * i) - y(41 - i) * y(3);
    end
end
fprintf('%d\n', (1:20) * S * weights);

% Temporaries as long as a column, several reductions, and one over the columns.
B = zeros(n, 37);
spread = zeros(1, 37);
most = 0;
parfor k = 1:37
    v = A(:, k) - min(A(:, k));
    v(2) = v(n) + 1;
    spread(k) = sum(v .^ 2);
    B(:, k) = v(end:-1:1) * max(v) + spread(k);
    most = most + max(v);
end
fprintf('%d %d %d\n', (1:n) * B * weights, spread * weights, most);

try
    parfor k = 1:37
        v = A(:, k) + 12;
        B(:, k) = x(v + 114) / sum(v);
    end
    disp(B(1));
catch
    disp('out of range');
end

% Strips, with a ragged last one.
wide = mod((1:n * 301) * 5, 13);
W = single(reshape(wide, n, 301));
T = W(2:end, 2:end)' - W(1:end - 1, 1:end - 1)';
fprintf('%d %d\n', sum(wide(2:end) .* wide(1:end - 1)), (1:300) * double(T) * (1:n - 1)');
