% Shifts written as concatenations, single elements between sweeps, and red-black sweeps.
digest = @(x) sum(x(:) .* (1 + mod((1:numel(x))', 7)));
n = 90 + (rand > 2);
u = mod((1:n)' * 37, 19);
probe = zeros(1, n);
for t = 1:3
    u = mod([u(end); u(1:end - 1)] + 2 * [u(3:end); 0; t] - u(1), 23);
    old = u;
    u(1) = u(2) + t;
    u(end) = u(1) - old(n - 1);
    probe(t) = u(7);
end
fprintf('%d %d\n', digest(u), digest(probe));

for t = 1:3
    u = mod(u * 3, 23);
    old = u;
    u(1) = 5;
    u(2) = old(1);
end
fprintf('%d\n', digest(u));

U = mod(u(1:20) .* u(1:n - 70)', 13);
for t = 1:2
    U = mod([U(1, :); U(1:end - 1, :)] + 3 * [U(:, 2:end), U(:, 1)], 29);
end
[rows, columns] = size(U);
for colour = 0:1
    for j = 2:columns - 1
        for i = 2 + mod(j + colour, 2):2:rows - 1
            U(i, j) = mod(U(i - 1, j) + U(i + 1, j) + U(i, j - 1) + U(i, j + 1), 29);
        end
    end
    for j = 2:columns - 1
        for i = 2:rows - 1
            if mod(i + j, 2) == colour
                U(i, j) = mod(U(i - 1, j) + U(i, j - 1) - U(i, j + 1), 29);
            end
        end
    end
    % A diagonal neighbour has the same colour.
    for j = 2:columns - 1
        for i = 2 + mod(j + colour, 2):2:rows - 1
            U(i, j) = mod(U(i, j) + U(i - 1, j - 1), 29);
        end
    end
end
fprintf('%d\n', digest(U));
