function main()
% Loops that the optimiser swaps, splits, packs or ends early, at sizes known only at run time.
n = 70 + floor(rand() / 2);
A = reshape(mod((1:n * n) * 37, 101), n, n);
show('diagonals', sweep(A));
show('leapfrog', leapfrog(A));
show('rotations', circshift(A, [3, -n - 2]) - 2 * circshift(A, 1, 2) + scatter_around(A));
show('products', column_sums(A));
show('bytes', tint(uint8(A(1:n - 3, :) * 2.5)));
show('masks', masks(A));
show('escapes', [escapes(linspace(-2, 1, n)), masked_escapes(linspace(-2, 1, n))]);
show('ensemble', ensemble(A(:, 1) / 50));
show('tally', tally(repmat(A(:), 9, 1)));
end

function show(name, x)
fprintf('%s %.8g\n', name, sum(double(x(:)) .* (1 + mod((1:numel(x))', 11))));
end

function A = sweep(A)
B = A;
for i = 2:size(A, 1)
    for j = 2:size(A, 2) - 1
        A(i, j) = mod(A(i - 1, j - 1) + A(i, j), 7);
    end
end
for i = 2:size(B, 1)
    for j = 2:size(B, 2) - 1
        B(i, j) = mod(B(i - 1, j + 1) + B(i, j), 5);
    end
end
A = A + 10 * B;
end

function now = leapfrog(now)
old = now';
next = 2 * now;
for t = 1:5
    for j = 2:size(now, 2) - 2
        for i = 3:size(now, 1) - 1
            next(i, j) = now(i - 1, j) + now(i, j + 1) - old(i, j);
        end
    end
    old = now;
    now = next;
    next(t, 1) = t;
end
now = now + 3 * old;
end

function B = scatter_around(A)
[m, n] = size(A);
B = A;
for j = 1:n
    for i = 1:m
        B(mod(i + 1, m) + 1, mod(j - 3, n) + 1) = A(i, j) + i;
    end
end
end

function y = column_sums(A)
y = zeros(size(A, 2), 2);
for j = 1:size(A, 2)
    for i = j:size(A, 1) - 5
        y(j, 1) = y(j, 1) + A(i, j);
        y(j, 2) = y(j, 2) + y(j, 1);
    end
end
end

function J = tint(I)
S = single(I);
J = [uint8(1.3 * S(1:end - 1, :) - 0.4 * S(2:end, :)); uint8(0.5 * S + 0.25)];
end

function A = masks(A)
m = A > 60;
B = A';
A(m) = -A(m) .^ 2 / 4 + B(m);
A(~m) = sqrt(A(~m)) + sum(B(~m));
end

function steps = escapes(c)
steps = zeros(size(c));
for p = 1:numel(c)
    z = 0;
    for k = 1:30
        z = z * z + complex(c(p), 0.3);
        if abs(z) > 2, break, end
    end
    steps(p) = k;
end
end

function steps = masked_escapes(c)
steps = zeros(size(c));
x = steps;
active = true(size(c));
for k = 1:30
    active = active & abs(x) <= 1.5;
    steps = steps + active;
    x = x .* x + c;
end
end

function last = ensemble(first)
last = zeros(size(first));
for p = 1:numel(first)
    y = [first(p); 0];
    for t = 1:20
        y = y + 0.1 * [y(2); -sin(y(1)) - cos(y(1)) * exp(-y(2)^2)];
    end
    last(p) = y(1);
end
end

function counts = tally(x)
counts = zeros(1, 101);
for k = 1:numel(x)
    counts(x(k) + 1) = counts(x(k) + 1) + k;
end
end
