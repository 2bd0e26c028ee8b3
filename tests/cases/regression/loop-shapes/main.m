function main
% Loops that the host reshapes for its caches and vector units give what plain ones would.
windows(hidden(70), hidden(45), hidden(2));
windows(hidden(3), hidden(20), hidden(4));
transposes(hidden(150), hidden(37));
masked_loops(hidden(77), hidden(23));
extremes(hidden(40));
columns(hidden(300));
branches(hidden(50));
time_steps(hidden(400), hidden(370));
tiny_sorts(hidden(40));
gathers(hidden(300));
escapes(hidden(41));
end

function windows(m, n, r)
A = whole(m, n);
[padded, clamped] = deal(zeros(m, n));
for j = 1:n
    for i = 1:m
        for b = -r:r
            for a = -r:r
                if i + a >= 1 && i + a <= m && j + b >= 1 && j + b <= n
                    padded(i, j) = padded(i, j) + (a + 2 * b) * A(i + a, j + b);
                end
                clamped(i, j) = clamped(i, j) + a * A(min(max(i + a, 1), m), min(max(j + b, 1), n));
            end
        end
    end
end
x = A(:);
y = zeros(size(x));
for i = 1:numel(x)
    for k = 1:20 * r
        if i - k + 1 > 0
            y(i) = y(i) + k * x(i - k + 1);
        end
    end
end
show('windows', padded, clamped, y);
end

function transposes(m, n)
A = whole(m, n);
show('transposes', A' + 2 * whole(n, m), A.');
end

function masked_loops(n, limit)
[steps, value, reason] = deal(zeros(n, 1));
for i = 1:n
    x = i;
    k = 0;
    while k < limit && x < 5000
        x = 1.25 * x + 1;
        k = k + 1;
    end
    [steps(i), value(i)] = deal(k, floor(x));
end
for i = 1:n
    x = i;
    why = 0;
    for k = 1:limit
        if x > 40 * k + 60
            why = k;
            break;
        end
        x = x + i;
    end
    reason(i) = why + x;
end
z = (1:n)';
count = zeros(n, 1);
inside = true(n, 1);
for k = 1:limit
    inside = inside & z < 3000;
    count = count + inside;
    z = 1.25 * z;
end
show('masked', steps, value, reason, count);
end

function extremes(n)
x = single(whole(n, 1));
x(5:9) = NaN;
x(15:19) = [NaN, -Inf, NaN, NaN, -Inf];
x(25:29) = [Inf, NaN, NaN, NaN, Inf];
most = max(max(x(1:n - 3), x(2:n - 2)), max(x(3:n - 1), x(4:n)));
least = min(min(min(x(1:n - 3), x(2:n - 2)), x(3:n - 1)), x(4:n));
fprintf('%g ', most);
fprintf('\n');
fprintf('%g ', least);
fprintf('\n');
end

function columns(n)
X = whole(96, n);
Y = sum(reshape(X .* (1:96)', 24, 4, []), 2);
S = reshape(mod(1:16 * 24, 5), 16, 24) * reshape(Y, 24, []);
[~, label] = max(X(1:12, :), [], 1);
totals = accumarray(label', 1, [12, 1]);
for d = 1:hidden(3)
    totals = totals + accumarray(label', X(d, :)', [12, 1]);
end
show('columns', S, totals, label);
end

function branches(n)
G = uint8(mod(whole(n, n), 3) == 0);
H = G;
for j = 2:n - 1
    for i = 2:n - 1
        s = G(i - 1, j) + G(i + 1, j) + G(i, j - 1) + G(i, j + 1);
        if s == 3 || (s == 2 && G(i, j) == 1)
            H(i, j) = 1;
        elseif s == 0
            H(i, j) = 7;
        else
            H(i, j) = 0;
        end
    end
end
show('branches', H);
end

function time_steps(m, n)
U = whole(m, n);
for t = 1:19
    U(2:end - 1, 2:end - 1) = U(1:end - 2, 2:end - 1) - U(2:end - 1, 3:end) + U(2:end - 1, 1:end - 2);
end
E = whole(m, n);
[Hx, Hy] = deal(zeros(m, n - 1), zeros(m - 1, n));
for t = 1:13
    Hx = Hx - diff(E, 1, 2);
    Hy = Hy + diff(E, 1, 1);
    E(2:m - 1, 2:n - 1) = E(2:m - 1, 2:n - 1) + diff(Hy(:, 2:n - 1), 1, 1) - diff(Hx(2:m - 1, :), 1, 2);
    E(100, 185) = E(100, 185) + t;
end
[before, now, next] = deal(whole(m, n), whole(m, n) + 1, zeros(m, n));
for t = 1:14
    for j = 3:n - 2
        for i = 2:m - 1
            next(i, j) = now(i - 1, j) + now(i, j + 2) - now(i, j - 2) - before(i, j);
        end
    end
    [before, now, next] = deal(now, next, before);
end
show('time steps', U, E, Hx, before, now);
end

function tiny_sorts(n)
A = uint8(whole(n, n));
B = A;
for j = 2:n - 1
    for i = 2:n - 1
        w = A(i - 1:i + 1, j - 1:j + 1);
        B(i, j) = median(w(:));
    end
end
show('sorts', B);
fprintf('%g ', sort([n, NaN, -1, Inf, 3, 3]), sort([2, NaN, n], 'descend'), 1 ./ sort([0, -0, 0 * n, -0]));
fprintf('\n');
end

function gathers(n)
A = whole(n, 20);
v = whole(101, 1);
show('gathers', v(A + 1), cumsum(A, 2), cummax(A, 2));
for wrong = [0, 1.5, NaN, Inf, 102]
    A(77) = wrong - 1;
    try
        show('not reached', v(A + 1));
    catch
        fprintf('%g is refused\n', wrong);
    end
end
end

function escapes(n)
x = ((1:n) - 21) / 10;
Z = x + 1i * x';
Z(1:5) = [complex(Inf, NaN), complex(NaN, 1), 1e200 + 1e200i, complex(1, -Inf), 1e-200i];
show('moduli', abs(Z) < 2, abs(1 * Z) <= 2, abs(-Z) > 1, abs(Z.') >= 1);
[first, last] = deal(-ones(n));
for j = 1:n
    for i = 1:n
        z = 0;
        for k = 1:30
            z = z * z + complex(x(j), x(i));
            if abs(z) > 2
                first(i, j) = k;
                break;
            end
            last(i, j) = k;
        end
    end
end
steps = zeros(n);
for i = 1:n * n
    [z, k] = deal(Z(i), 0);
    while abs(z) <= 2 && k < 25
        z = z ^ 2 - 0.75;
        k = k + 1;
    end
    steps(i) = k;
end
show('escapes', first, last, steps);
end

function A = whole(m, n)
A = reshape(mod((1:m * n) .^ 2, 101), m, n);
end

function show(name, varargin)
fprintf('%s:', name);
for k = 1:numel(varargin)
    v = double(varargin{k}(:));
    fprintf(' %d', sum(mod(v, 1021) .* mod((1:numel(v))', 31)));
end
fprintf('\n');
end

function n = hidden(n)
if rand > 2
    n = n + 1;
end
end
