% Statements and time loops that keep to the rows of narrow arrays, and some that do not.
digest = @(x) sum(double(x(:)) .* (1 + mod((1:numel(x))', 7)));
n = 70 + (rand > 2);
start = mod(reshape(1:3 * n, n, 3) * 37, 19) - 9;

f = @(Y, t) [Y(:, 2) - Y(:, 1), Y(:, 1) .* (2 - Y(:, 3)) + cos(t), Y(:, 1) .* Y(:, 2) - Y(:, 3)];
[Y, t] = deal(start / 8, 0);
for step = 1:20
    k = f(Y, t);
    Y = Y + 0.01 * f(Y + 0.005 * k, t + 0.005);
    t = t + 0.01;
end
fprintf('%.6f %.2f\n', digest(Y), t);

[P, V, t] = deal(start', ones(3, n), 0);
while t < 9 + (rand > 2)
    V(3, :) = V(3, :) - 1;
    P = P + V;
    below = P(3, :) < 0;
    V(3, below) = -V(3, below);
    P(:, P(1, :) > 12) = 0;
    if mod(t, 4) == 0
        P(1 + mod(t, 3), :) = max(P, [], 1);
    end
    t = t + 1;
end
fprintf('%d %d %d\n', digest(P), digest(V), t);

I = reshape([start; start + 1; start - 4], n, [], 3);
I = cat(1, I, I);
L = cat(3, I(:, :, 2) .^ 2, I(:, :, 3), abs(I(:, :, 1)));
L(:, :, 2) = sum(L, 3);
L = L - min(L, [], 3);
fprintf('%d\n', digest(L));

[Q, r] = deal(start, start(:, 1) + 10);
far = r > 11;
Q(far, :) = start(far, :) .* r(far) - Q(far, 2);
Q(~far, 3) = 1i;
fprintf('%d %d\n', digest(real(Q)), digest(imag(Q)));

% A row that reads its neighbour, and a loop that never runs.
R = start;
for step = 1:18
    R(:, 1) = mod(R(:, 2) + R([2:n, 1], 3), 11);
    R = R(:, [2, 3, 1]);
end
S = [1, 2];
for step = 1:n - 70
    S = start + step;
end
fprintf('%d %d %d\n', digest(R), size(S));
